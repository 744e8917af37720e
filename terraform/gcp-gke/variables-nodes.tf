variable "service_account" {
  description = "An existing identity for the nodes. Null creates one that may write logs and metrics and pull from this project's registries."
  type        = object({ email = string })
  default     = null
}

variable "service_account_roles" {
  description = "More project roles for the identity that the module creates."
  type        = set(string)
  default     = []
  nullable    = false
}

variable "all_nodes" {
  description = "Values for every pool. A pool's own are added, and win where a key is in both."
  type = object({
    labels       = optional(map(string), {}) # Kubernetes labels.
    taints       = optional(map(object({ value = optional(string, "true"), effect = optional(string, "NO_SCHEDULE") })), {})
    metadata     = optional(map(string), {})
    network_tags = optional(list(string), [])
    oauth_scopes = optional(list(string), ["https://www.googleapis.com/auth/cloud-platform"])
  })
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for taint in values(var.all_nodes.taints) : contains(local.taint_effects, taint.effect)])
    error_message = "A taint's effect must be NO_SCHEDULE, PREFER_NO_SCHEDULE or NO_EXECUTE."
  }
}
