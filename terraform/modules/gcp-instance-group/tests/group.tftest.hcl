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

run "zonal" {
  command = plan

  variables {
    zone        = "us-central1-a"
    spot        = true
    autoscaling = { min = 1, max = 3 }
  }

  assert {
    condition = alltrue([for policy in output.manager.update_policy : (
      policy.type == "PROACTIVE" && policy.minimal_action == "REPLACE" && policy.max_surge_fixed == 1 && policy.max_unavailable_fixed == 0
    )])
    error_message = "A change must replace instances, without losing capacity."
  }

  assert {
    condition     = output.manager.auto_healing_policies[0].initial_delay_sec == 300 && output.manager.instance_lifecycle_policy[0].default_action_on_failure == "REPAIR"
    error_message = "A failing instance must be recreated, after time to boot."
  }

  assert {
    condition     = output.template.disk[0].boot && output.template.disk[0].auto_delete && output.template.disk[0].disk_name == null
    error_message = "Each instance must have a boot disk of its own, which goes with it."
  }

  assert {
    condition     = alltrue(values(output.template.shielded_instance_config[0])) && output.template.metadata.block-project-ssh-keys == "TRUE" && output.template.tags == toset(["web"])
    error_message = "Instances must be shielded, closed to project SSH keys, and tagged."
  }

  assert {
    condition     = output.template.scheduling[0].provisioning_model == "SPOT" && google_compute_autoscaler.this[0].zone == "us-central1-a" && local.target_size == null
    error_message = "Spot must be used, and the size left to a zonal autoscaler."
  }
}

run "four_zones" {
  command = plan

  variables {
    zones = ["us-central1-a", "us-central1-b", "us-central1-c", "us-central1-f"]
  }

  assert {
    condition     = output.manager.update_policy[0].max_surge_fixed == 4 && output.manager.target_size == 2
    error_message = "A regional group must surge by its number of zones."
  }
}

run "stateful" {
  command = plan

  variables {
    zone      = "us-central1-a"
    stateful  = {}
    boot_disk = { kms_key_id = "projects/keys/locations/us-central1/keyRings/disks/cryptoKeys/web" }
  }

  assert {
    condition     = alltrue([for policy in output.manager.update_policy : policy.replacement_method == "RECREATE" && policy.max_surge_fixed == 0 && policy.max_unavailable_fixed == 1])
    error_message = "A stateful group must recreate one instance at a time."
  }

  assert {
    condition     = one(output.manager.stateful_disk).device_name == output.template.disk[1].device_name && length(output.manager.stateful_internal_ip) == 1
    error_message = "The data disk and the address must be kept."
  }

  assert {
    condition     = alltrue([for disk in output.template.disk : length(disk.disk_encryption_key) == 1])
    error_message = "The key must encrypt every disk."
  }
}
