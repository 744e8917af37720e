locals {
  members = {
    masters = "serviceAccount:${module.master_account.email}"
    workers = "serviceAccount:${module.worker_account.email}"
  }
}

module "master_account" {
  source = "../modules/gcp-service-account"

  project     = var.project
  name        = local.group_names.masters
  existing    = var.masters.service_account
  extra_roles = var.masters.service_account_roles
}

module "worker_account" {
  source = "../modules/gcp-service-account"

  project     = var.project
  name        = local.group_names.workers
  existing    = var.workers.service_account
  extra_roles = var.workers.service_account_roles
}

resource "google_project_iam_custom_role" "inventory" {
  project     = var.project
  role_id     = "${replace(var.name, "-", "_")}_inventory_${random_id.suffix.hex}"
  title       = "Node inventory of ${var.name}"
  description = "Lets masters find each other, and tell which nodes have left their group."
  permissions = ["compute.instanceGroupManagers.get", "compute.instanceGroupManagers.list", "compute.instances.get"]
}

resource "google_project_iam_member" "inventory" {
  project = var.project
  role    = google_project_iam_custom_role.inventory.name
  member  = local.members.masters
}
