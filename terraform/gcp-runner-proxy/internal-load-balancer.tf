locals {
  internal = var.internal_load_balancer != null
}

module "internal_health_check" {
  source = "../modules/gcp-health-check"
  count  = local.internal ? 1 : 0

  project     = var.project
  name        = "${var.name}-internal"
  region      = var.region
  vpc         = module.network.vpc
  target_tags = [local.tags.proxy]
  check       = { protocol = "SSL", port = var.proxy.ports.https }
}

resource "google_compute_region_backend_service" "internal" {
  count = local.internal ? 1 : 0

  project                         = var.project
  name                            = "${var.name}-internal"
  region                          = var.region
  load_balancing_scheme           = "INTERNAL_MANAGED"
  protocol                        = "TCP"
  port_name                       = "https"
  health_checks                   = [module.internal_health_check[0].id]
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

resource "google_compute_region_target_tcp_proxy" "internal" {
  count = local.internal ? 1 : 0

  project         = var.project
  name            = "${var.name}-internal"
  region          = var.region
  backend_service = google_compute_region_backend_service.internal[0].id
}

resource "google_compute_address" "internal" {
  count = local.internal ? 1 : 0

  project      = var.project
  name         = "${var.name}-internal"
  region       = var.region
  address_type = "INTERNAL"
  address      = var.internal_load_balancer.address
  subnetwork   = coalesce(var.internal_load_balancer.subnetwork_id, module.network.subnetwork_ids.instances)
}

resource "google_compute_forwarding_rule" "internal" {
  count = local.internal ? 1 : 0

  project               = var.project
  name                  = "${var.name}-internal"
  region                = var.region
  load_balancing_scheme = "INTERNAL_MANAGED"
  network               = module.network.vpc.id
  subnetwork            = google_compute_address.internal[0].subnetwork
  ip_address            = google_compute_address.internal[0].address
  ip_protocol           = "TCP"
  port_range            = "443"
  target                = google_compute_region_target_tcp_proxy.internal[0].id
  allow_global_access   = var.internal_load_balancer.global_access
  labels                = var.labels
}
