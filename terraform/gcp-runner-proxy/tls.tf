resource "google_certificate_manager_certificate_map" "external" {
  count = local.external ? 1 : 0

  project = var.project
  name    = "${var.name}-external"
  labels  = var.labels
}

resource "google_certificate_manager_certificate_map_entry" "primary" {
  count = local.external ? 1 : 0

  project      = var.project
  name         = "${var.name}-primary"
  map          = google_certificate_manager_certificate_map.external[0].name
  certificates = [var.external_load_balancer.certificate_id]
  matcher      = "PRIMARY"
}

resource "google_certificate_manager_certificate_map_entry" "wildcard" {
  count = local.external ? length(var.external_load_balancer.domain[*]) : 0

  project      = var.project
  name         = "${var.name}-wildcard"
  map          = google_certificate_manager_certificate_map.external[0].name
  certificates = [var.external_load_balancer.certificate_id]
  hostname     = "*.${var.external_load_balancer.domain}"
}

resource "google_compute_ssl_policy" "external" {
  count = local.external ? 1 : 0

  project         = var.project
  name            = "${var.name}-external"
  profile         = "MODERN"
  min_tls_version = "TLS_1_2"
}
