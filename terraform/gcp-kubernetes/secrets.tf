ephemeral "random_password" "generated" {
  for_each = var.generated_secrets

  length  = each.value.length
  special = false
}

resource "google_secret_manager_secret" "generated" {
  for_each = var.generated_secrets

  project   = var.project
  secret_id = "${var.name}-${each.key}"
  labels    = var.labels

  replication {
    user_managed {
      replicas {
        location = local.region
      }
    }
  }
}

resource "google_secret_manager_secret_version" "generated" {
  for_each = var.generated_secrets

  secret                 = google_secret_manager_secret.generated[each.key].id
  secret_data_wo         = ephemeral.random_password.generated[each.key].result
  secret_data_wo_version = each.value.revision

  # Whatever the old value protects can still be opened.
  deletion_policy = "ABANDON"
}

resource "google_secret_manager_secret_iam_binding" "generated" {
  for_each = var.generated_secrets

  project   = var.project
  secret_id = google_secret_manager_secret.generated[each.key].secret_id
  role      = "roles/secretmanager.secretAccessor"
  members   = concat([local.members.masters], each.value.accessors)
}
