variable "addons" {
  description = "GKE's add-ons."
  type = object({
    http_load_balancing        = optional(bool, true)
    horizontal_pod_autoscaling = optional(bool, true)
    vertical_pod_autoscaling   = optional(bool, false)
    dns_cache                  = optional(bool, false)
    filestore                  = optional(bool, false)
    backup                     = optional(bool, false)
  })
  default  = {}
  nullable = false
}

variable "security" {
  description = "Cluster-wide protections."
  type = object({
    workload_identity    = optional(bool, true)
    shielded_nodes       = optional(bool, true)
    binary_authorization = optional(bool, false) # Enforce the project's policy.
    secrets_kms_key_id   = optional(string)      # Encrypts Kubernetes secrets.
    rbac_group           = optional(string)      # gke-security-groups@DOMAIN
  })
  default  = {}
  nullable = false

  validation {
    condition     = var.security.secrets_kms_key_id == null || can(regex("^projects/[^/]+/locations/${local.region}/keyRings/[^/]+/cryptoKeys/[^/]+$", var.security.secrets_kms_key_id))
    error_message = "security.secrets_kms_key_id must be in the cluster's region: projects/PROJECT/locations/${local.region}/keyRings/RING/cryptoKeys/KEY."
  }

  validation {
    condition     = var.security.rbac_group == null || can(regex("^gke-security-groups@.+$", var.security.rbac_group))
    error_message = "security.rbac_group must be gke-security-groups@DOMAIN; GKE accepts no other name."
  }
}

variable "observability" {
  description = "The components that send logs and metrics. An empty list sends none."
  type = object({
    logging            = optional(list(string), ["SYSTEM_COMPONENTS", "WORKLOADS"])
    monitoring         = optional(list(string), ["SYSTEM_COMPONENTS"])
    managed_prometheus = optional(bool, true)
  })
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for components in [var.observability.logging, var.observability.monitoring] : length(components) == 0 || contains(components, "SYSTEM_COMPONENTS")])
    error_message = "observability.logging and monitoring must each be empty or include SYSTEM_COMPONENTS."
  }
}

variable "usage_export" {
  description = "Exports resource usage to a BigQuery dataset in this project."
  type = object({
    dataset_id     = string
    network_egress = optional(bool, false)
    consumption    = optional(bool, true)
  })
  default = null
}

variable "auto_provisioning" {
  description = "Lets GKE create pools of its own, within these limits for the whole cluster."
  type = object({
    cpu       = object({ min = optional(number, 0), max = number })
    memory_gb = object({ min = optional(number, 0), max = number })
    gpus      = optional(map(object({ min = optional(number, 0), max = number })), {}) # By type.
  })
  default = null

  validation {
    condition = var.auto_provisioning == null ? true : alltrue([
      for limit in concat([var.auto_provisioning.cpu, var.auto_provisioning.memory_gb], values(var.auto_provisioning.gpus)) :
      limit.min >= 0 && limit.min <= limit.max && limit.max >= 1
    ])
    error_message = "Each auto_provisioning limit needs 0 <= min <= max, and a max of 1 or more."
  }
}
