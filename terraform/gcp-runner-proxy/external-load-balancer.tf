locals {
  external = var.external_load_balancer != null

  # One backend service for each of the proxy's named ports.
  external_backends = {
    for port_name, backend in {
      https = {
        protocol = "SSL"
        check    = { protocol = "SSL", port = var.proxy.ports.https, path = null }
      }
      http = {
        protocol = "TCP"
        check    = { protocol = var.proxy.health_check.protocol, port = var.proxy.ports.health, path = var.proxy.health_check.path }
      }
    } : port_name => backend if local.external
  }
}

module "external_health_check" {
  source   = "../modules/gcp-health-check"
  for_each = local.external_backends

  project       = var.project
  name          = "${var.name}-external-${each.key}"
  vpc           = module.network.vpc
  target_tags   = [local.tags.proxy]
  serving_ports = [var.proxy.ports[each.key]]
  check         = each.value.check
}

resource "google_compute_backend_service" "external" {
  for_each = local.external_backends

  project                         = var.project
  name                            = "${var.name}-external-${each.key}"
  load_balancing_scheme           = "EXTERNAL_MANAGED"
  protocol                        = each.value.protocol
  port_name                       = each.key
  health_checks                   = [module.external_health_check[each.key].id]
  timeout_sec                     = var.connections.timeout_sec
  connection_draining_timeout_sec = var.connections.draining_sec

  backend {
    group           = module.proxy.instance_group
    balancing_mode  = "UTILIZATION"
    max_utilization = local.max_utilization
    capacity_scaler = 1
  }

  log_config {
    enable      = true
    sample_rate = var.connections.log_sample_rate
  }
}

resource "google_compute_target_ssl_proxy" "external" {
  count = local.external ? 1 : 0

  project         = var.project
  name            = "${var.name}-external-https"
  backend_service = google_compute_backend_service.external["https"].id
  certificate_map = "//certificatemanager.googleapis.com/${google_certificate_manager_certificate_map.external[0].id}"
  ssl_policy      = google_compute_ssl_policy.external[0].id

  depends_on = [google_certificate_manager_certificate_map_entry.primary]
}

resource "google_compute_target_tcp_proxy" "external" {
  count = local.external ? 1 : 0

  project         = var.project
  name            = "${var.name}-external-http"
  backend_service = google_compute_backend_service.external["http"].id
}

resource "google_compute_global_address" "external" {
  count = local.external ? 1 : 0

  project = var.project
  name    = "${var.name}-external"
}

resource "google_compute_global_forwarding_rule" "external" {
  for_each = local.external_backends

  project               = var.project
  name                  = "${var.name}-external-${each.key}"
  load_balancing_scheme = "EXTERNAL_MANAGED"
  ip_address            = google_compute_global_address.external[0].address
  ip_protocol           = "TCP"
  port_range            = each.key == "https" ? "443" : "80"
  target                = each.key == "https" ? google_compute_target_ssl_proxy.external[0].id : google_compute_target_tcp_proxy.external[0].id
  labels                = var.labels
}
