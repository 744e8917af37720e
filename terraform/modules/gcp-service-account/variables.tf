variable "project" {
  description = "Project of the account and its roles."
  type        = string
}

variable "name" {
  description = "Name of the account. It is padded or shortened to the 6 to 30 characters that IAM allows."
  type        = string
}

variable "existing" {
  description = "An account to use as it is. Null creates one."
  type        = object({ email = string })
  default     = null

  validation {
    condition     = var.existing == null || can(regex("^[^@:/ ]+@[^@ ]+\\.gserviceaccount\\.com$", var.existing.email))
    error_message = "The service account's email must look like NAME@PROJECT.iam.gserviceaccount.com."
  }
}

variable "base_roles" {
  description = "Project roles that a new account needs for the module to work."
  type        = set(string)
  default     = ["roles/logging.logWriter", "roles/monitoring.metricWriter"]
  nullable    = false
}

variable "extra_roles" {
  description = "Project roles that the user asked for."
  type        = set(string)
  default     = []
  nullable    = false

  validation {
    condition     = alltrue([for role in var.extra_roles : can(regex("^((projects|organizations)/[^/]+/)?roles/[^/]+$", role))])
    error_message = "A role must be roles/NAME, projects/PROJECT/roles/NAME or organizations/ID/roles/NAME."
  }

  validation {
    condition     = var.existing == null || length(var.extra_roles) == 0
    error_message = "Roles are granted only to a service account that the module creates. Leave out either the roles or the existing account."
  }
}
