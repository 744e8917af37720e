variable "project" {
  description = "Id of the project to deploy in."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^([a-z0-9.-]+:)?[a-z][a-z0-9-]*[a-z0-9]$", var.project))
    error_message = "project must be a project id such as acme-prod, not its name or number."
  }
}

variable "name" {
  description = "Name of the cluster, unique in the project. Every resource's name starts with it."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^[a-z]([a-z0-9-]{0,20}[a-z0-9])?$", var.name)) && !can(regex("^goog|google", var.name))
    error_message = "name must be 1 to 22 lowercase letters, digits and hyphens, start with a letter and not end with a hyphen. It names buckets, so it cannot start with goog or contain google."
  }
}

variable "zone" {
  description = "Zone of the masters, and of the workers unless `workers.zones` is set."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^[a-z]+-[a-z]+[0-9]+-[a-z]$", var.zone))
    error_message = "zone must be a zone such as us-central1-a, not a region."
  }
}

variable "labels" {
  description = "Labels of the instances, disks, buckets, secrets and forwarding rules."
  type        = map(string)
  default     = {}
  nullable    = false
}

variable "storage" {
  description = "The buckets. `history_days` is how long replaced snapshots are kept. `shared_bucket` adds one that every node may write. `force_destroy` lets a destroy delete keys, snapshots and shared data; without it the buckets stay and the destroy fails."
  type = object({
    kms_key_id    = optional(string)
    history_days  = optional(number, 7)
    shared_bucket = optional(bool, false)
    force_destroy = optional(bool, false)
  })
  default  = {}
  nullable = false

  validation {
    condition     = var.storage.history_days >= 1 && var.storage.history_days % 1 == 0
    error_message = "storage.history_days must be a whole number, 1 or more."
  }
}

variable "generated_secrets" {
  description = "Passwords to generate into Secret Manager as NAME-KEY, such as for keystores. They never enter state. Masters and `accessors` (IAM members) may read them. Raise `revision` for a new value."
  type = map(object({
    length    = optional(number, 16)
    revision  = optional(number, 1)
    accessors = optional(list(string), [])
  }))
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for key, secret in var.generated_secrets : can(regex("^[A-Za-z0-9_-]{1,200}$", key)) && contains(range(16, 257), secret.length)])
    error_message = "A generated secret's key takes letters, digits, - and _, and its length is from 16 to 256."
  }
}
