resource "google_compute_address" "api" {
  project      = var.project
  name         = "${var.name}-api"
  region       = local.region
  address_type = "INTERNAL"
  address      = var.api.address
  subnetwork   = lookup(module.network.subnetwork_ids, "api", module.network.subnetwork_ids.masters)
}

# The port stays open when etcd has lost quorum, so only /readyz tells whether a master can serve.
module "api_health_check" {
  source = "../modules/gcp-health-check"

  project     = var.project
  name        = "${var.name}-api"
  vpc         = module.network.vpc
  target_tags = [local.group_names.masters]
  check       = { protocol = "HTTPS", port = 6443, path = "/readyz" }
}

resource "google_compute_region_backend_service" "api" {
  project                         = var.project
  name                            = "${var.name}-api"
  region                          = local.region
  load_balancing_scheme           = "INTERNAL"
  protocol                        = "TCP"
  health_checks                   = [module.api_health_check.id]
  connection_draining_timeout_sec = 30

  backend {
    group          = module.masters.instance_group
    balancing_mode = "CONNECTION"
  }
}

resource "google_compute_forwarding_rule" "api" {
  project               = var.project
  name                  = "${var.name}-api"
  region                = local.region
  load_balancing_scheme = "INTERNAL"
  ip_protocol           = "TCP"
  ip_address            = google_compute_address.api.address
  ports                 = local.api_ports
  network               = module.network.vpc.id
  subnetwork            = google_compute_address.api.subnetwork
  backend_service       = google_compute_region_backend_service.api.id
  allow_global_access   = var.api.global_access
  labels                = var.labels
}

module "ingress" {
  source = "../modules/gcp-http-load-balancer"
  count  = var.ingress == null ? 0 : 1

  project            = var.project
  name               = "${var.name}-ingress"
  vpc                = module.network.vpc
  certificate_ids    = var.ingress.certificate_ids
  security_policy_id = var.ingress.security_policy_id
  timeout_sec        = var.ingress.timeout_sec
  labels             = var.labels

  backend = {
    instance_group = module.workers.instance_group
    tag            = module.workers.tag
    port_name      = "ingress"
    port           = var.ingress.node_port
  }

  # A new cluster has nothing on the node port yet, and checking it would fail the first deploy.
  health_check = var.ingress.health_path == null ? module.bootstrap.health : {
    port = var.ingress.node_port
    path = var.ingress.health_path
  }
}
