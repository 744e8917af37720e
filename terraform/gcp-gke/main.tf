locals {
  location = var.zone == null ? var.region : var.zone
  region   = var.zone == null ? var.region : replace(var.zone, "/-[a-z]$/", "")

  node_tag      = "${var.name}-node"
  taint_effects = ["NO_SCHEDULE", "PREFER_NO_SCHEDULE", "NO_EXECUTE"]

  auto_provisioning_limits = merge([
    for limits in var.auto_provisioning[*] : merge(limits.gpus, { cpu = limits.cpu, memory = limits.memory_gb })
  ]...)
}

module "service_account" {
  source = "../modules/gcp-service-account"

  project     = var.project
  name        = "${var.name}-nodes"
  existing    = var.service_account
  base_roles  = ["roles/container.defaultNodeServiceAccount", "roles/artifactregistry.reader"]
  extra_roles = var.service_account_roles
}
