mock_provider "google" {}

variables {
  project = "acme-prod"
  name    = "web"
}

run "short_name" {
  command = plan

  variables {
    extra_roles = ["roles/storage.objectViewer"]
  }

  assert {
    condition     = google_service_account.this[0].account_id == "web-nodes"
    error_message = "A short name must be padded."
  }

  assert {
    condition     = output.roles == toset(["roles/logging.logWriter", "roles/monitoring.metricWriter", "roles/storage.objectViewer"])
    error_message = "A new account must get the base roles and the extra ones."
  }
}

run "long_name" {
  command = plan

  variables {
    name = "a-name-of-twenty-eight-chars-runner"
  }

  assert {
    condition     = length(google_service_account.this[0].account_id) == 30
    error_message = "A long name must be shortened."
  }
}

run "existing" {
  command = plan

  variables {
    existing = { email = "123-compute@developer.gserviceaccount.com" }
  }

  assert {
    condition     = output.email == var.existing.email && length(google_service_account.this) + length(output.roles) == 0
    error_message = "An existing account must be used as it is."
  }
}
