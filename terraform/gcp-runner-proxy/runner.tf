module "runner_service_account" {
  source = "../modules/gcp-service-account"

  project     = var.project
  name        = "${var.name}-runner"
  existing    = var.runner.service_account
  extra_roles = var.runner.service_account_roles
}

module "runner" {
  source = "../modules/gcp-instance-group"

  project      = var.project
  name         = local.tags.runner
  region       = var.region
  zones        = var.zones
  autoscaling  = var.runner.autoscaling
  rollout      = var.runner.rollout
  health_check = merge(var.runner.health_check, { port = var.runner.ports.health })
  named_ports  = var.runner.ports

  vpc                   = module.network.vpc
  subnetwork_id         = module.network.subnetwork_ids.instances
  gvnic                 = var.runner.gvnic
  tags                  = var.runner.network_tags
  service_account_email = module.runner_service_account.email
  image                 = var.runner.image
  machine_type          = var.runner.machine_type
  boot_disk             = var.runner.boot_disk
  labels                = merge({ tier = "runner" }, var.labels)
  metadata              = merge(local.metadata, var.runner_metadata, { user-data = local.cloud_init.runner })
}
