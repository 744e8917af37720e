locals {
  # An autoscaler cannot follow the load of more than one backend service (MORE_THAN_ONE_BACKEND_SERVICE),
  # and the external load balancer has two.
  proxy_autoscaling = merge(var.proxy.autoscaling, {
    load_balancer_target = local.external ? null : var.proxy.autoscaling.load_balancer_target
  })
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
  autoscaling  = local.proxy_autoscaling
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
  metadata              = merge(local.metadata, { runner-group = module.runner.id }, var.proxy_metadata, { user-data = local.cloud_init.proxy })
}
