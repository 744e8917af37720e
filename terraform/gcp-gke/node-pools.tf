resource "google_container_node_pool" "this" {
  for_each = var.node_pools

  project           = var.project
  name              = each.key
  cluster           = google_container_cluster.this.id
  location          = local.location
  node_locations    = each.value.zones
  version           = each.value.version
  max_pods_per_node = each.value.max_pods_per_node

  # An autoscaled pool starts with a node in each zone, unless it may be empty, and is then left to its autoscaler.
  node_count         = each.value.autoscaling == null ? each.value.size : null
  initial_node_count = one([for limits in each.value.autoscaling[*] : limits.per_zone ? limits.min : min(limits.min, 1)])

  dynamic "autoscaling" {
    for_each = each.value.autoscaling[*]

    content {
      min_node_count       = autoscaling.value.per_zone ? autoscaling.value.min : null
      max_node_count       = autoscaling.value.per_zone ? autoscaling.value.max : null
      total_min_node_count = autoscaling.value.per_zone ? null : autoscaling.value.min
      total_max_node_count = autoscaling.value.per_zone ? null : autoscaling.value.max
      location_policy      = autoscaling.value.location_policy
    }
  }

  management {
    auto_repair  = each.value.auto_repair
    auto_upgrade = each.value.auto_upgrade
  }

  upgrade_settings {
    strategy        = "SURGE"
    max_surge       = each.value.rollout.max_surge
    max_unavailable = each.value.rollout.max_unavailable
  }

  node_config {
    machine_type      = each.value.machine_type
    min_cpu_platform  = each.value.min_cpu_platform
    image_type        = each.value.image_type
    spot              = each.value.spot
    preemptible       = each.value.preemptible
    disk_size_gb      = each.value.boot_disk.size_gb
    disk_type         = each.value.boot_disk.type
    boot_disk_kms_key = each.value.boot_disk.kms_key_id
    service_account   = each.value.service_account == null ? module.service_account.email : each.value.service_account.email

    resource_labels = var.labels
    labels          = merge(var.all_nodes.labels, each.value.labels)
    tags            = distinct(concat([local.node_tag], var.all_nodes.network_tags, each.value.network_tags))
    oauth_scopes    = setunion(var.all_nodes.oauth_scopes, each.value.oauth_scopes)

    # GKE adds this key itself, so a pool without it would be replaced at every apply.
    metadata = merge(var.all_nodes.metadata, each.value.metadata, { disable-legacy-endpoints = "true" })

    dynamic "taint" {
      for_each = merge(var.all_nodes.taints, each.value.taints)

      content {
        key    = taint.key
        value  = taint.value.value
        effect = taint.value.effect
      }
    }

    gcfs_config {
      enabled = each.value.image_streaming
    }

    dynamic "gvnic" {
      for_each = each.value.gvnic ? [1] : []

      content {
        enabled = true
      }
    }

    dynamic "ephemeral_storage_local_ssd_config" {
      for_each = each.value.local_ssd_count > 0 ? [1] : []

      content {
        local_ssd_count = each.value.local_ssd_count
      }
    }

    dynamic "guest_accelerator" {
      for_each = each.value.gpu[*]

      content {
        type               = guest_accelerator.value.type
        count              = guest_accelerator.value.count
        gpu_partition_size = guest_accelerator.value.partition_size

        gpu_driver_installation_config {
          gpu_driver_version = guest_accelerator.value.driver_version
        }
      }
    }

    workload_metadata_config {
      mode = coalesce(each.value.metadata_mode, var.security.workload_identity ? "GKE_METADATA" : "GCE_METADATA")
    }

    shielded_instance_config {
      enable_secure_boot          = each.value.secure_boot
      enable_integrity_monitoring = each.value.integrity_monitoring
    }
  }

  timeouts {
    create = var.timeouts.create
    update = var.timeouts.update
    delete = var.timeouts.delete
  }

  # A new minimum would otherwise replace the pool.
  lifecycle {
    ignore_changes = [initial_node_count]
  }
}
