mock_provider "google" {}

variables {
  project         = "acme-prod"
  name            = "apps"
  region          = "us-central1"
  release_channel = "NONE"
  service_account = { email = "nodes@acme-prod.iam.gserviceaccount.com" }

  all_nodes = {
    labels       = { team = "apps", kind = "general" }
    taints       = { shared = {} }
    metadata     = { owner = "apps" }
    network_tags = ["apps"]
  }

  node_pools = {
    plain = {}
    batch = { spot = true, autoscaling = { min = 4, max = 30, per_zone = false, location_policy = "ANY" } }
    gpu = {
      zones             = ["us-central1-a"]
      autoscaling       = { min = 2, max = 4 }
      max_pods_per_node = 16
      version           = "1.34.1-gke.100", auto_upgrade = false, auto_repair = false, rollout = { max_surge = 0, max_unavailable = 2 }
      machine_type      = "a2-highgpu-1g", min_cpu_platform = "Intel Cascade Lake", image_type = "UBUNTU_CONTAINERD"
      image_streaming   = true, gvnic = true, preemptible = true, local_ssd_count = 2
      boot_disk         = { size_gb = 200, type = "pd-ssd", kms_key_id = "projects/keys/locations/us-central1/keyRings/gke/cryptoKeys/disks" }
      gpu               = { type = "nvidia-tesla-a100", partition_size = "1g.5gb" }

      service_account = { email = "gpu@acme-prod.iam.gserviceaccount.com" }
      metadata_mode   = "GCE_METADATA", secure_boot = false, integrity_monitoring = false

      labels       = { kind = "gpu" }
      taints       = { gpu = { value = "a100", effect = "NO_EXECUTE" } }
      metadata     = { driver = "on" }
      network_tags = ["gpu"]
      oauth_scopes = ["https://www.googleapis.com/auth/drive.readonly"]
    }
  }
}

run "pools" {
  assert {
    condition = alltrue([for pool in [google_container_node_pool.this["plain"]] : (
      pool.node_count == 1 && length(pool.autoscaling) == 0 && pool.management[0].auto_repair && pool.management[0].auto_upgrade &&
      pool.upgrade_settings[0].max_surge == 1 && pool.upgrade_settings[0].max_unavailable == 0 &&
      pool.node_config[0].shielded_instance_config[0].enable_secure_boot && pool.node_config[0].workload_metadata_config[0].mode == "GKE_METADATA" &&
      pool.node_config[0].service_account == var.service_account.email
    )])
    error_message = "A plain pool must be fixed, repaired, upgraded by surge, securely booted and hidden from the node's identity."
  }

  assert {
    condition = alltrue([for pool in [google_container_node_pool.this["batch"]] : (
      pool.node_config[0].spot && pool.initial_node_count == 1 && pool.autoscaling[0].total_min_node_count == 4 &&
      pool.autoscaling[0].total_max_node_count == 30 && pool.autoscaling[0].max_node_count == null && pool.autoscaling[0].location_policy == "ANY"
    )])
    error_message = "Total limits must not be taken for each zone's."
  }

  assert {
    condition = alltrue([for pool in [google_container_node_pool.this["gpu"]] : (
      pool.node_locations == toset(["us-central1-a"]) && pool.initial_node_count == 2 && pool.autoscaling[0].max_node_count == 4 &&
      pool.max_pods_per_node == 16 && pool.version == "1.34.1-gke.100" && !pool.management[0].auto_upgrade && !pool.management[0].auto_repair &&
      pool.upgrade_settings[0].max_unavailable == 2
    )]) && google_container_cluster.this.release_channel[0].channel == "UNSPECIFIED"
    error_message = "Zones, size, version and upgrades must be as given."
  }

  assert {
    condition = alltrue([for node in google_container_node_pool.this["gpu"].node_config : (
      node.machine_type == "a2-highgpu-1g" && node.min_cpu_platform == "Intel Cascade Lake" && node.image_type == "UBUNTU_CONTAINERD" &&
      node.gcfs_config[0].enabled && node.gvnic[0].enabled && node.preemptible && node.ephemeral_storage_local_ssd_config[0].local_ssd_count == 2 &&
      node.disk_size_gb == 200 && node.disk_type == "pd-ssd" && endswith(node.boot_disk_kms_key, "/disks") &&
      node.guest_accelerator[0].gpu_partition_size == "1g.5gb" && startswith(node.service_account, "gpu@") &&
      node.workload_metadata_config[0].mode == "GCE_METADATA" &&
      !node.shielded_instance_config[0].enable_secure_boot && !node.shielded_instance_config[0].enable_integrity_monitoring
    )])
    error_message = "Machine, disks, GPU and identity must be as given."
  }

  assert {
    condition = alltrue([for node in google_container_node_pool.this["gpu"].node_config : (
      node.labels == tomap({ team = "apps", kind = "gpu" }) &&
      node.metadata == tomap({ owner = "apps", driver = "on", disable-legacy-endpoints = "true" }) &&
      { for taint in node.taint : taint.key => taint.effect } == { shared = "NO_SCHEDULE", gpu = "NO_EXECUTE" } &&
      node.tags == tolist(["apps-node", "apps", "gpu"]) && length(node.oauth_scopes) == 2
    )])
    error_message = "Labels, metadata, taints, tags and scopes must merge, with the pool's winning."
  }
}
