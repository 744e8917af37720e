mock_provider "google" {}

variables {
  project               = "acme-prod"
  name                  = "web"
  region                = "us-central1"
  vpc                   = { id = "projects/acme-host/global/networks/shared", project = "acme-host", manage_firewall = true }
  subnetwork_id         = "projects/acme-host/regions/us-central1/subnetworks/apps"
  service_account_email = "web@acme-prod.iam.gserviceaccount.com"
  image                 = "projects/debian-cloud/global/images/family/debian-13"
  machine_type          = "e2-small"
  health_check          = { port = 8080 }
}

run "malformed_values" {
  command = plan

  variables {
    size         = 1.5
    autoscaling  = { min = 3, max = 2 }
    health_check = { port = 8080, initial_delay_sec = 3601 }
    boot_disk    = { size_gb = 9 }
    labels       = { team = "Web" }
    metadata     = { startup-script = format("%262145s", "") }
    tags         = ["web_server"]
    zones        = ["europe-west1-b"]
  }

  expect_failures = [var.size, var.autoscaling, var.health_check, var.boot_disk, var.labels, var.metadata, var.tags,
  var.zones]
}

run "percent_target_bare_key_and_small_surge" {
  command = plan

  variables {
    autoscaling = { min = 1, max = 2, cpu_target = 70 }
    boot_disk   = { kms_key_id = "web" }
    rollout     = { max_surge = 2 }
  }

  expect_failures = [var.autoscaling, var.boot_disk, var.rollout]
}

run "no_room_to_roll_and_regional_state" {
  command = plan

  variables {
    rollout  = { max_surge = 0 }
    stateful = {}
  }

  expect_failures = [var.rollout, var.stateful]
}
