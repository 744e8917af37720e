locals {
  # Workers get a bucket of their own, so that no grant of theirs comes near the cluster's keys.
  bucket_roles = merge(
    {
      cluster = { masters = "roles/storage.objectUser" }
      join    = { masters = "roles/storage.objectUser", workers = "roles/storage.objectViewer" }
    },
    var.storage.shared_bucket ? { shared = { masters = "roles/storage.objectUser", workers = "roles/storage.objectUser" } } : {},
  )

  bucket_grants = merge([
    for bucket, roles in local.bucket_roles : {
      for group, role in roles : "${bucket}-${group}" => { bucket = bucket, group = group, role = role }
    }
  ]...)
}

# Bucket names are global, and a deleted role's id stays taken for weeks.
resource "random_id" "suffix" {
  byte_length = 4
}

resource "google_storage_bucket" "this" {
  for_each = local.bucket_roles

  project                     = var.project
  name                        = "${var.name}-${each.key}-${random_id.suffix.hex}"
  location                    = upper(local.region)
  uniform_bucket_level_access = true
  public_access_prevention    = "enforced"
  force_destroy               = var.storage.force_destroy || each.key == "join"
  labels                      = var.labels

  versioning {
    enabled = true
  }

  lifecycle_rule {
    action {
      type = "Delete"
    }

    condition {
      with_state                 = "ARCHIVED"
      days_since_noncurrent_time = var.storage.history_days
    }
  }

  dynamic "encryption" {
    for_each = var.storage.kms_key_id[*]

    content {
      default_kms_key_name = encryption.value
    }
  }
}

resource "google_storage_bucket_iam_member" "this" {
  for_each = local.bucket_grants

  bucket = google_storage_bucket.this[each.value.bucket].name
  role   = each.value.role
  member = local.members[each.value.group]
}

# A new bucket lets every Viewer of the project read its objects, and these would make them the cluster's administrators.
resource "google_storage_bucket_iam_binding" "no_viewers" {
  for_each = toset(["cluster", "join"])

  bucket  = google_storage_bucket.this[each.key].name
  role    = "roles/storage.legacyObjectReader"
  members = []
}
