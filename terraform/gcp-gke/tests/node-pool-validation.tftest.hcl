mock_provider "google" {}

variables {
  project = "acme-prod"
  name    = "apps"
  region  = "us-central1"
}

run "no_pool" {
  command = plan

  variables {
    node_pools = {}
  }

  expect_failures = [var.node_pools]
}

run "reserved_name" {
  command = plan

  variables {
    node_pools = { default-pool = {} }
  }

  expect_failures = [var.node_pools]
}

run "zone_of_another_region" {
  command = plan

  variables {
    node_pools = { web = { zones = ["europe-west1-b"] } }
  }

  expect_failures = [var.node_pools]
}

run "minimum_above_maximum" {
  command = plan

  variables {
    node_pools = { web = { autoscaling = { min = 3, max = 2 } } }
  }

  expect_failures = [var.node_pools]
}

run "unknown_location_policy" {
  command = plan

  variables {
    node_pools = { web = { autoscaling = { min = 1, max = 2, location_policy = "EVEN" } } }
  }

  expect_failures = [var.node_pools]
}

run "too_many_pods" {
  command = plan

  variables {
    node_pools = { web = { max_pods_per_node = 257 } }
  }

  expect_failures = [var.node_pools]
}

run "no_upgrades_on_a_channel" {
  command = plan

  variables {
    node_pools = { web = { auto_upgrade = false } }
  }

  expect_failures = [var.node_pools]
}

run "version_with_upgrades" {
  command = plan

  variables {
    node_pools = { web = { version = "1.34" } }
  }

  expect_failures = [var.node_pools]
}

run "no_room_to_roll" {
  command = plan

  variables {
    node_pools = { web = { rollout = { max_surge = 0 } } }
  }

  expect_failures = [var.node_pools]
}

run "spot_and_preemptible" {
  command = plan

  variables {
    node_pools = { web = { spot = true, preemptible = true } }
  }

  expect_failures = [var.node_pools]
}

run "retired_metadata_mode" {
  command = plan

  variables {
    node_pools = { web = { metadata_mode = "EXPOSE" } }
  }

  expect_failures = [var.node_pools]
}

run "unknown_gpu_driver" {
  command = plan

  variables {
    node_pools = { web = { gpu = { type = "nvidia-l4", driver_version = "535" } } }
  }

  expect_failures = [var.node_pools]
}

run "unknown_taint_effect" {
  command = plan

  variables {
    node_pools = { web = { taints = { gpu = { effect = "NoExecute" } } } }
  }

  expect_failures = [var.node_pools]
}
