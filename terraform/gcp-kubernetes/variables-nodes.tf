variable "masters" {
  description = "The control plane. Each master keeps its name, address and a state disk (etcd and keys) when it is recreated. `startup_script` runs as root on each new instance, before it joins. Without `service_account`, the module creates one and adds `service_account_roles`."
  type = object({
    size                  = optional(number, 3)
    machine_type          = optional(string, "e2-standard-2")
    image                 = optional(string)
    state_disk_size_gb    = optional(number, 50)
    state_disk_type       = optional(string, "pd-ssd")
    startup_script        = optional(string)
    service_account       = optional(object({ email = string }))
    service_account_roles = optional(set(string), [])
  })
  default  = {}
  nullable = false

  validation {
    condition     = contains([1, 3, 5], var.masters.size)
    error_message = "masters.size must be 1, 3 or 5: an even number of etcd members survives no more failures than one fewer."
  }

  validation {
    condition     = !contains(["f1-micro", "g1-small", "e2-micro", "n1-standard-1"], var.masters.machine_type)
    error_message = "masters.machine_type needs 2 CPUs and 2 GB of memory for kubeadm, such as e2-standard-2."
  }

  validation {
    condition     = var.masters.state_disk_size_gb >= 10
    error_message = "masters.state_disk_size_gb must be 10 or more."
  }
}

variable "workers" {
  description = "The workers: `size` of them, or as `autoscaling` decides from CPU use. `zones` spreads them over the region. The other fields are as for `masters`."
  type = object({
    size         = optional(number, 2)
    machine_type = optional(string, "e2-standard-2")
    image        = optional(string)
    zones        = optional(set(string))
    spot         = optional(bool, false)
    autoscaling = optional(object({
      min          = number
      max          = number
      cpu_target   = optional(number, 0.7)
      cooldown_sec = optional(number, 300)
    }))
    rollout = optional(object({
      max_surge       = optional(number)
      max_unavailable = optional(number, 0)
    }), {})
    startup_script        = optional(string)
    service_account       = optional(object({ email = string }))
    service_account_roles = optional(set(string), [])
  })
  default  = {}
  nullable = false

  validation {
    condition     = var.workers.service_account == null || var.workers.service_account != var.masters.service_account
    error_message = "Workers need a service account other than the masters', which can read the cluster's keys."
  }

  validation {
    condition     = !anytrue([for role in var.workers.service_account_roles : can(regex("^roles/(owner|editor|storage\\.(admin|folderAdmin|object(Admin|User|Viewer)))$", role))])
    error_message = "workers.service_account_roles cannot hold a role that reads every bucket, which would give workers the cluster's keys. Grant it on the buckets that they need."
  }
}

variable "image" {
  description = "Boot image or image family: Ubuntu 24.04, or an image built from it. A role's own `image` overrides it."
  type        = string
  default     = "projects/ubuntu-os-cloud/global/images/family/ubuntu-2404-lts-amd64"
  nullable    = false
}

variable "boot_disk" {
  description = "Each node's boot disk. `kms_key_id` is a customer-managed key, for the masters' state disks too."
  type = object({
    size_gb    = optional(number, 30)
    type       = optional(string, "pd-balanced")
    kms_key_id = optional(string)
  })
  default  = {}
  nullable = false
}
