mock_provider "google" {}

variables {
  project = "acme-prod"
  name    = "apps"
  region  = "us-central1"
}

run "malformed_values" {
  command = plan

  variables {
    project               = "Acme"
    name                  = "apps-"
    zones                 = ["europe-west1-b"]
    labels                = { Team = "apps" }
    release_channel       = "regular"
    kubernetes_version    = "latest"
    notification_topic_id = "gke"
    pod_network           = { max_pods_per_node = 7 }
    control_plane         = { authorized_networks = { office = "203.0.113.7" } }
    security              = { secrets_kms_key_id = "projects/keys/locations/global/keyRings/gke/cryptoKeys/apps" }
    observability         = { logging = ["WORKLOADS"] }
    auto_provisioning     = { cpu = { min = 8, max = 4 }, memory_gb = { max = 16 } }
    all_nodes             = { taints = { shared = { effect = "NoSchedule" } } }
  }

  expect_failures = [
    var.project,
    var.name,
    var.zones,
    var.labels,
    var.release_channel,
    var.kubernetes_version,
    var.notification_topic_id,
    var.pod_network,
    var.control_plane,
    var.security,
    var.observability,
    var.auto_provisioning,
    var.all_nodes,
  ]
}

run "wrong_combinations" {
  command = plan

  variables {
    pod_network   = { calico = true }
    private_nodes = false
    control_plane = { private_only = true }
    security      = { rbac_group = "admins@example.com" }
    maintenance   = { daily_start = "3:00" }
  }

  expect_failures = [var.pod_network, var.control_plane, var.security, var.maintenance]
}

run "wrong_ranges" {
  command = plan

  variables {
    control_plane = { cidr = "172.16.0.0/24" }
    maintenance   = { exclusions = { sale = { start = "2027-12-01T00:00:00Z", end = "2027-11-20T00:00:00Z" } } }
  }

  expect_failures = [var.control_plane, var.maintenance]
}

run "scoped_exclusion_with_no_channel" {
  command = plan

  variables {
    release_channel = "NONE"
    maintenance     = { exclusions = { sale = { start = "2027-11-20T00:00:00Z", end = "2027-12-01T00:00:00Z", scope = "NO_MINOR_UPGRADES" } } }
  }

  expect_failures = [var.maintenance]
}

run "no_location" {
  command = plan

  variables {
    region = null
  }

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

run "zone_given_as_region" {
  command = plan

  variables {
    region = "us-central1-a"
  }

  expect_failures = [var.region]
}

run "region_given_as_zone" {
  command = plan

  variables {
    region = null
    zone   = "us-central1"
  }

  expect_failures = [var.zone]
}
