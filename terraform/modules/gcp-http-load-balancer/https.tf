locals {
  https = length(var.certificate_ids) > 0
}

resource "google_compute_url_map" "redirect" {
  count = local.https ? 1 : 0

  project = var.project
  name    = "${var.name}-redirect"

  default_url_redirect {
    https_redirect = true
    strip_query    = false
  }

  # When the certificates go, the HTTP proxy must let go of this map before it can be deleted.
  lifecycle {
    create_before_destroy = true
  }
}

resource "google_compute_ssl_policy" "this" {
  count = local.https ? 1 : 0

  project         = var.project
  name            = var.name
  profile         = "MODERN"
  min_tls_version = "TLS_1_2"
}

resource "google_compute_target_https_proxy" "this" {
  count = local.https ? 1 : 0

  project          = var.project
  name             = var.name
  url_map          = google_compute_url_map.this.id
  ssl_certificates = var.certificate_ids
  ssl_policy       = google_compute_ssl_policy.this[0].id
}

resource "google_compute_global_forwarding_rule" "https" {
  count = local.https ? 1 : 0

  project               = var.project
  name                  = "${var.name}-https"
  load_balancing_scheme = "EXTERNAL_MANAGED"
  ip_address            = google_compute_global_address.this.address
  port_range            = "443"
  target                = google_compute_target_https_proxy.this[0].id
  labels                = var.labels
}
