output "email" {
  description = "The account's email. Whatever uses it waits for its roles."
  value       = local.create ? google_service_account.this[0].email : var.existing.email

  depends_on = [google_project_iam_member.this]
}

output "roles" {
  description = "The project roles that were granted."
  value       = toset(keys(google_project_iam_member.this))
}
