variable "subnetwork_id" {
  description = "Subnet of the instances."
  type        = string
}

variable "service_account_email" {
  description = "Identity of the instances."
  type        = string
}

variable "image" {
  description = "Boot image or image family."
  type        = string
}

variable "machine_type" {
  description = "Machine type."
  type        = string
}

variable "boot_disk" {
  description = "The boot disk. `kms_key_id` encrypts every disk with a customer-managed key."
  type = object({
    size_gb    = optional(number, 20)
    type       = optional(string, "pd-balanced")
    kms_key_id = optional(string)
  })
  default  = {}
  nullable = false

  validation {
    condition     = var.boot_disk.size_gb >= 10
    error_message = "A boot disk's size_gb must be 10 or more."
  }

  validation {
    condition     = var.boot_disk.kms_key_id == null || can(regex("^projects/[^/]+/locations/[^/]+/keyRings/[^/]+/cryptoKeys/[^/]+$", var.boot_disk.kms_key_id))
    error_message = "kms_key_id must be projects/PROJECT/locations/LOCATION/keyRings/RING/cryptoKeys/KEY."
  }
}

variable "metadata" {
  description = "Instance metadata, such as `startup-script` or `user-data`."
  type        = map(string)
  default     = {}
  nullable    = false

  validation {
    condition     = alltrue([for value in values(var.metadata) : length(value) <= 262144])
    error_message = "A script or other metadata value must be at most 256 KB. Have the instance download anything larger."
  }
}

variable "labels" {
  description = "Labels of the instances and their disks."
  type        = map(string)
  default     = {}
  nullable    = false

  validation {
    condition     = alltrue([for key, value in var.labels : can(regex("^[\\p{Ll}\\p{Lo}][\\p{Ll}\\p{Lo}\\p{N}_-]{0,62}=[\\p{Ll}\\p{Lo}\\p{N}_-]{0,63}$", "${key}=${value}"))])
    error_message = "Label keys and values take up to 63 lowercase letters, digits, - and _, and a key starts with a letter."
  }
}

variable "tags" {
  description = "Network tags besides the group's name."
  type        = list(string)
  default     = []
  nullable    = false

  validation {
    condition     = alltrue([for tag in var.tags : can(regex("^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$", tag))])
    error_message = "A network tag must be 1 to 63 lowercase letters, digits and hyphens, start with a letter and not end with a hyphen."
  }
}

variable "public_ip" {
  description = "Give each instance an ephemeral public address."
  type        = bool
  default     = false
  nullable    = false
}

variable "spot" {
  description = "Use Spot instances."
  type        = bool
  default     = false
  nullable    = false
}

variable "gvnic" {
  description = "Use the gVNIC network interface, which the image must support."
  type        = bool
  default     = false
  nullable    = false
}

variable "secure_boot" {
  description = "Boot only signed kernels and modules."
  type        = bool
  default     = true
  nullable    = false
}
