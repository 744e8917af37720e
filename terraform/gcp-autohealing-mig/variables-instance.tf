variable "image" {
  description = "Boot image or image family. It needs systemd and curl, and Python 3 for the sample server."
  type        = string
  default     = "projects/debian-cloud/global/images/family/debian-13"
  nullable    = false
}

variable "machine_type" {
  description = "Machine type."
  type        = string
  default     = "e2-small"
  nullable    = false
}

variable "boot_disk" {
  description = "The boot disk, deleted with its instance. `kms_key_id` is a customer-managed encryption key."
  type = object({
    size_gb    = optional(number, 20)
    type       = optional(string, "pd-balanced")
    kms_key_id = optional(string)
  })
  default  = {}
  nullable = false
}

variable "spot" {
  description = "Use Spot instances."
  type        = bool
  default     = false
  nullable    = false
}

variable "server_script" {
  description = "Text of the program that serves. It stays in the foreground, runs as the user `server`, and is restarted if it ends. Null runs a sample server."
  type        = string
  default     = null

  validation {
    condition     = try(trimspace(var.server_script), null) != ""
    error_message = "server_script must be the text of a program, or null for the sample server."
  }
}

variable "setup_script" {
  description = "Text of a script that runs as root at each boot, before the server starts. If it fails, the server does not start."
  type        = string
  default     = ""
  nullable    = false
}

variable "server_environment" {
  description = "Environment of the server, such as a release tag. It is instance metadata, so keep secrets out of it."
  type        = map(string)
  default     = {}
  nullable    = false

  validation {
    condition     = alltrue([for name in keys(var.server_environment) : can(regex("^[A-Za-z_][A-Za-z0-9_]*$", name))])
    error_message = "server_environment's names take letters, digits and _, and do not start with a digit."
  }
}

variable "port" {
  description = "Port that the server listens on."
  type        = number
  default     = 12345
  nullable    = false

  validation {
    condition     = var.port >= 1 && var.port <= 65535 && var.port % 1 == 0
    error_message = "port must be a whole number from 1 to 65535."
  }
}

variable "metadata" {
  description = "More instance metadata."
  type        = map(string)
  default     = {}
  nullable    = false

  validation {
    condition     = length(setintersection(keys(var.metadata), ["startup-script", "setup-script", "server-script", "server-environment"])) == 0
    error_message = "metadata cannot set startup-script, setup-script, server-script or server-environment. Use setup_script, server_script and server_environment."
  }
}

variable "service_account" {
  description = "An existing identity for the instances. Null creates one that may write logs and metrics."
  type        = object({ email = string })
  default     = null
}

variable "service_account_roles" {
  description = "More project roles for the identity that the module creates."
  type        = set(string)
  default     = []
  nullable    = false
}
