variable "name" {
  description = "Name of the cluster, unique in the account and region. Resource names start with it."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^[a-z]([a-z0-9-]{0,20}[a-z0-9])?$", var.name)) && !can(regex("^(internal|sg)(-|$)", var.name))
    error_message = "name must be 1 to 22 lowercase letters, digits and hyphens, start with a letter and not end with a hyphen. AWS reserves the prefixes internal- and sg-."
  }
}

variable "tags" {
  description = "Tags of every resource, instance and volume, besides Name, Service, ResourceId and the cluster's ownership tag."
  type        = map(string)
  default     = {}
  nullable    = false

  validation {
    condition     = alltrue([for key in keys(var.tags) : !can(regex("^((?i)aws:|kubernetes\\.io/cluster/|Name$)", key))])
    error_message = "tags can have any key but Name and those that start with aws: or kubernetes.io/cluster/."
  }
}

variable "storage" {
  description = "The cluster's bucket. `history_days` is how long replaced snapshots are kept. `force_destroy` lets a destroy delete the keys and snapshots; without it the bucket stays and the destroy fails."
  type = object({
    kms_key_arn   = optional(string)
    history_days  = optional(number, 7)
    force_destroy = optional(bool, false)
  })
  default  = {}
  nullable = false

  validation {
    condition     = var.storage.history_days >= 1 && var.storage.history_days % 1 == 0
    error_message = "storage.history_days must be a whole number, 1 or more."
  }

  validation {
    condition     = var.storage.kms_key_arn == null || can(regex("^arn:[^:]+:kms:[^:]+:[0-9]{12}:key/", var.storage.kms_key_arn))
    error_message = "storage.kms_key_arn must be a key's ARN, arn:aws:kms:REGION:ACCOUNT:key/ID, not an alias."
  }
}
