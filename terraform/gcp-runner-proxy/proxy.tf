locals {
  # Built from names. A template that referred to the group would pass create_before_destroy on to it.
  runner_group = "projects/${var.project}/regions/${var.region}/instanceGroupManagers/${local.tags.runner}"
}

module "proxy_service_account" {
  source = "../modules/gcp-service-account"

  project     = var.project
  name        = "${var.name}-proxy"
  existing    = var.proxy.service_account
  extra_roles = var.proxy.service_account_roles
}

module "proxy" {
  source = "../modules/gcp-instance-group"

  project      = var.project
  name         = local.tags.proxy
  region       = var.region
  zones        = var.zones
  autoscaling  = var.proxy.autoscaling
  rollout      = var.proxy.rollout
  health_check = merge(var.proxy.health_check, { port = var.proxy.ports.health })
  named_ports  = var.proxy.ports

  vpc                   = module.network.vpc
  subnetwork_id         = module.network.subnetwork_ids.instances
  gvnic                 = var.proxy.gvnic
  tags                  = var.proxy.network_tags
  service_account_email = module.proxy_service_account.email
  image                 = var.proxy.image
  machine_type          = var.proxy.machine_type
  boot_disk             = var.proxy.boot_disk
  labels                = merge({ tier = "proxy" }, var.labels)
  metadata              = merge(local.metadata, { runner-group = local.runner_group }, var.proxy_metadata, { user-data = local.cloud_init.proxy })
}
