locals {
  region       = var.zone == null ? var.region : replace(var.zone, "/-[a-z]$/", "")
  health_check = merge(var.health_check, { port = coalesce(var.health_check.port, var.port) })
}

module "service_account" {
  source = "../modules/gcp-service-account"

  project     = var.project
  name        = var.name
  existing    = var.service_account
  extra_roles = var.service_account_roles
}

module "group" {
  source = "../modules/gcp-instance-group"

  project      = var.project
  name         = var.name
  region       = local.region
  zone         = var.zone
  zones        = var.zones
  size         = var.size
  autoscaling  = var.autoscaling
  rollout      = var.rollout
  health_check = local.health_check
  named_ports  = { server = var.port }

  vpc                   = module.network.vpc
  subnetwork_id         = module.network.subnetwork_ids.instances
  public_ip             = var.public_ip
  tags                  = var.network_tags
  service_account_email = module.service_account.email
  image                 = var.image
  machine_type          = var.machine_type
  boot_disk             = var.boot_disk
  spot                  = var.spot
  labels                = var.labels
  metadata              = merge(var.metadata, local.server_metadata)
}
