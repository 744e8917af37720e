mock_provider "google" {}

variables {
  project = "acme-prod"
  name    = "web"
}

run "malformed_values" {
  command = plan

  variables {
    project            = "Acme Production"
    name               = "a-name-that-is-one-too-long-x"
    zone               = "us-central1"
    port               = 0
    server_script      = " \n"
    server_environment = { "IMAGE-TAG" = "1" }
    metadata           = { startup-script = "true" }
  }

  expect_failures = [var.project, var.name, var.zone, var.port, var.server_script, var.server_environment, var.metadata]
}

run "zone_given_as_region" {
  command = plan

  variables {
    region = "us-central1-a"
  }

  expect_failures = [var.region]
}

run "no_location" {
  command = plan

  expect_failures = [var.region]
}

run "two_locations" {
  command = plan

  variables {
    region = "us-central1"
    zone   = "us-central1-a"
  }

  expect_failures = [var.region]
}
