locals {
  # Decided by the object and not by its fields, which may be unknown until apply.
  create = var.existing == null
}

resource "google_compute_network" "this" {
  count = local.create ? 1 : 0

  project                 = var.project
  name                    = var.name
  auto_create_subnetworks = false
}

resource "google_compute_subnetwork" "this" {
  for_each = local.create ? var.subnets : {}

  project                  = var.project
  name                     = "${var.name}-${each.key}"
  region                   = var.region
  network                  = google_compute_network.this[0].id
  ip_cidr_range            = each.value.cidr
  private_ip_google_access = true

  dynamic "secondary_ip_range" {
    for_each = each.value.secondary_ranges

    content {
      range_name    = secondary_ip_range.key
      ip_cidr_range = secondary_ip_range.value
    }
  }
}

resource "google_compute_subnetwork" "proxy_only" {
  count = local.create && var.proxy_only_cidr != null ? 1 : 0

  project       = var.project
  name          = "${var.name}-proxy-only"
  region        = var.region
  network       = google_compute_network.this[0].id
  ip_cidr_range = var.proxy_only_cidr
  purpose       = "REGIONAL_MANAGED_PROXY"
  role          = "ACTIVE"
}
