mock_provider "google" {}

variables {
  project = "acme-prod"
  name    = "web"
  region  = "us-central1"
  subnets = { nodes = { cidr = "10.0.0.0/20", secondary_ranges = { pods = "10.4.0.0/14" } } }
}

run "malformed_values" {
  command = plan

  variables {
    existing        = { id = "default", subnetwork_ids = {} }
    subnets         = { nodes = { cidr = "10.0.0.1/20" } }
    proxy_only_cidr = "10.0.16.0/27"
  }

  expect_failures = [var.existing, var.subnets, var.proxy_only_cidr]
}

run "subnet_of_another_region" {
  command = plan

  variables {
    existing = { id = "projects/a/global/networks/b", subnetwork_ids = { nodes = "projects/a/regions/europe-west1/subnetworks/c" } }
  }

  expect_failures = [var.existing]
}
