variable "node_pools" {
  description = "The pools, by name."
  type = map(object({
    zones             = optional(set(string)) # Null uses the cluster's.
    size              = optional(number, 1)   # Nodes in each zone, unless autoscaled.
    max_pods_per_node = optional(number)

    autoscaling = optional(object({
      min             = number
      max             = number
      per_zone        = optional(bool, true)         # False makes the limits totals.
      location_policy = optional(string, "BALANCED") # Or ANY
    }))

    version      = optional(string)
    auto_repair  = optional(bool, true)
    auto_upgrade = optional(bool, true)

    rollout = optional(object({
      max_surge       = optional(number, 1)
      max_unavailable = optional(number, 0)
    }), {})

    machine_type     = optional(string, "e2-standard-2")
    min_cpu_platform = optional(string)
    image_type       = optional(string, "COS_CONTAINERD")
    image_streaming  = optional(bool, false)
    gvnic            = optional(bool, false)
    spot             = optional(bool, false)
    preemptible      = optional(bool, false)
    local_ssd_count  = optional(number, 0) # NVMe disks that back ephemeral storage.

    boot_disk = optional(object({
      size_gb    = optional(number, 100)
      type       = optional(string, "pd-balanced")
      kms_key_id = optional(string)
    }), {})

    gpu = optional(object({
      type           = string
      count          = optional(number, 1)
      partition_size = optional(string)
      driver_version = optional(string, "DEFAULT") # Or LATEST, INSTALLATION_DISABLED
    }))

    service_account      = optional(object({ email = string })) # Null uses the cluster's node identity.
    metadata_mode        = optional(string)                     # GKE_METADATA with Workload Identity, else GCE_METADATA.
    secure_boot          = optional(bool, true)
    integrity_monitoring = optional(bool, true)

    labels       = optional(map(string), {})
    taints       = optional(map(object({ value = optional(string, "true"), effect = optional(string, "NO_SCHEDULE") })), {})
    metadata     = optional(map(string), {})
    network_tags = optional(list(string), [])
    oauth_scopes = optional(list(string), [])
  }))
  default  = { default = {} }
  nullable = false

  validation {
    condition     = length(var.node_pools) > 0 && alltrue([for name in keys(var.node_pools) : can(regex("^[a-z]([a-z0-9-]{0,37}[a-z0-9])?$", name)) && name != "default-pool"])
    error_message = "node_pools needs a pool. A name is 1 to 39 lowercase letters, digits and hyphens, starts with a letter, and is not default-pool, which the module removes."
  }

  validation {
    condition = alltrue([
      for pool in values(var.node_pools) :
      pool.zones == null ? true : alltrue([for zone in pool.zones : startswith(zone, "${local.region}-")])
    ])
    error_message = "A pool's zones must be in the cluster's region, such as ${local.region}-b."
  }

  validation {
    condition = alltrue([
      for pool in values(var.node_pools) :
      pool.size >= 0 && alltrue([for limits in pool.autoscaling[*] : limits.min >= 0 && limits.min <= limits.max && limits.max >= 1])
    ])
    error_message = "A pool needs a size of 0 or more, and autoscaling with 0 <= min <= max and a max of 1 or more."
  }

  validation {
    condition = alltrue([
      for pool in values(var.node_pools) :
      alltrue([for limits in pool.autoscaling[*] : contains(["BALANCED", "ANY"], limits.location_policy)])
    ])
    error_message = "A pool's autoscaling.location_policy must be BALANCED or ANY."
  }

  validation {
    condition = alltrue([
      for pool in values(var.node_pools) :
      contains(range(8, 257), coalesce(pool.max_pods_per_node, 110))
    ])
    error_message = "A pool's max_pods_per_node must be from 8 to 256."
  }

  validation {
    condition = alltrue([
      for pool in values(var.node_pools) :
      var.release_channel == "NONE" || (pool.auto_upgrade && pool.auto_repair)
    ])
    error_message = "On a release channel every pool needs auto_upgrade and auto_repair. To hold upgrades back, use maintenance.exclusions."
  }

  validation {
    condition = alltrue([
      for pool in values(var.node_pools) :
      pool.version == null || !pool.auto_upgrade
    ])
    error_message = "A pool with a version needs auto_upgrade = false, or GKE and Terraform would undo each other's work."
  }

  validation {
    condition = alltrue([
      for pool in values(var.node_pools) :
      min(pool.rollout.max_surge, pool.rollout.max_unavailable) >= 0 && pool.rollout.max_surge + pool.rollout.max_unavailable >= 1
    ])
    error_message = "A pool's rollout.max_surge and max_unavailable must be 0 or more, and not both 0."
  }

  validation {
    condition = alltrue([
      for pool in values(var.node_pools) :
      !(pool.spot && pool.preemptible)
    ])
    error_message = "A pool can be spot or preemptible, not both."
  }

  validation {
    condition = alltrue([
      for pool in values(var.node_pools) :
      pool.metadata_mode == null || pool.metadata_mode == "GCE_METADATA" || (pool.metadata_mode == "GKE_METADATA" && var.security.workload_identity)
    ])
    error_message = "A pool's metadata_mode must be GCE_METADATA or, with security.workload_identity, GKE_METADATA."
  }

  validation {
    condition = alltrue([
      for pool in values(var.node_pools) :
      alltrue([for gpu in pool.gpu[*] : gpu.count >= 1 && contains(["DEFAULT", "LATEST", "INSTALLATION_DISABLED"], gpu.driver_version)])
    ])
    error_message = "A pool's gpu needs a count of 1 or more, and a driver_version of DEFAULT, LATEST or INSTALLATION_DISABLED."
  }

  validation {
    condition = alltrue([
      for pool in values(var.node_pools) :
      alltrue([for taint in values(pool.taints) : contains(local.taint_effects, taint.effect)])
    ])
    error_message = "A taint's effect must be NO_SCHEDULE, PREFER_NO_SCHEDULE or NO_EXECUTE."
  }
}
