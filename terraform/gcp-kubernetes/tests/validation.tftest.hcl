# Each run breaks one rule of every variable that it sets. The shared parts test their own.
mock_provider "google" {}

variables {
  project    = "acme-prod"
  name       = "demo"
  zone       = "us-central1-a"
  kubernetes = { version = "1.34.3" }
}

run "first_rules" {
  command = plan

  variables {
    project            = "Acme Prod"
    name               = "a-name-that-is-much-too-long"
    zone               = "us-central1"
    storage            = { history_days = 0 }
    generated_secrets  = { short = { length = 8 } }
    masters            = { size = 2 }
    node_to_node_ports = { udp = ["vxlan"] }
    api                = { address = "10.0.0" }
    ingress            = { node_port = 0 }
  }

  expect_failures = [var.project, var.name, var.zone, var.storage, var.generated_secrets, var.masters, var.node_to_node_ports, var.api, var.ingress]
}

run "second_rules" {
  command = plan

  variables {
    name               = "google-k8s"
    generated_secrets  = { "a b" = {} }
    masters            = { machine_type = "e2-micro" }
    node_to_node_ports = {}
    api                = { extra_ports = [2379] }
  }

  expect_failures = [var.name, var.generated_secrets, var.masters, var.node_to_node_ports, var.api]
}

run "third_rules" {
  command = plan

  variables {
    masters = { state_disk_size_gb = 5 }
    api     = { extra_ports = [1, 2, 3, 4, 5] }
  }

  expect_failures = [var.masters, var.api]
}

run "one_account_for_both_roles" {
  command = plan

  variables {
    masters = { service_account = { email = "nodes@acme-prod.iam.gserviceaccount.com" } }
    workers = { service_account = { email = "nodes@acme-prod.iam.gserviceaccount.com" } }
  }

  expect_failures = [var.workers]
}

run "workers_that_read_every_bucket" {
  command = plan

  variables {
    workers = { service_account_roles = ["roles/storage.objectViewer"] }
  }

  expect_failures = [var.workers]
}
