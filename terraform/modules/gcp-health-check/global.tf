resource "google_compute_health_check" "this" {
  count = var.region == null ? 1 : 0

  project             = var.project
  name                = var.name
  check_interval_sec  = var.check.interval_sec
  timeout_sec         = var.check.timeout_sec
  healthy_threshold   = var.check.healthy_threshold
  unhealthy_threshold = var.check.unhealthy_threshold

  dynamic "http_health_check" {
    for_each = var.check.protocol == "HTTP" ? [1] : []

    content {
      port         = var.check.port
      request_path = var.check.path
    }
  }

  dynamic "https_health_check" {
    for_each = var.check.protocol == "HTTPS" ? [1] : []

    content {
      port         = var.check.port
      request_path = var.check.path
    }
  }

  dynamic "tcp_health_check" {
    for_each = var.check.protocol == "TCP" ? [1] : []

    content {
      port = var.check.port
    }
  }

  dynamic "ssl_health_check" {
    for_each = var.check.protocol == "SSL" ? [1] : []

    content {
      port = var.check.port
    }
  }

  log_config {
    enable = true
  }
}
