locals {
  create = var.existing == null

  padded_name = length(var.name) < 6 ? "${var.name}-nodes" : var.name
  account_id  = length(var.name) > 30 ? "${substr(var.name, 0, 23)}-${substr(sha256(var.name), 0, 6)}" : local.padded_name
}

resource "google_service_account" "this" {
  count = local.create ? 1 : 0

  project      = var.project
  account_id   = local.account_id
  display_name = "Instances of ${var.name}"
}

resource "google_project_iam_member" "this" {
  for_each = local.create ? setunion(var.base_roles, var.extra_roles) : []

  project = var.project
  role    = each.value
  member  = "serviceAccount:${google_service_account.this[0].email}"
}
