mock_provider "google" {}

variables {
  project = "acme-prod"
  name    = "web"
}

run "malformed_email" {
  command = plan

  variables {
    existing = { email = "serviceAccount:web@acme-prod.iam.gserviceaccount.com" }
  }

  expect_failures = [var.existing]
}

run "malformed_role" {
  command = plan

  variables {
    extra_roles = ["storage.objectViewer"]
  }

  expect_failures = [var.extra_roles]
}

run "roles_for_an_existing_account" {
  command = plan

  variables {
    existing    = { email = "web@acme-prod.iam.gserviceaccount.com" }
    extra_roles = ["roles/storage.objectViewer"]
  }

  expect_failures = [var.extra_roles]
}
