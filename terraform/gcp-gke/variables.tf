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
  description = "Name of the deployment, unique in the project. Every resource's name starts with it."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^[a-z]([a-z0-9-]{0,26}[a-z0-9])?$", var.name))
    error_message = "name must be 1 to 28 lowercase letters, digits and hyphens, start with a letter and not end with a hyphen."
  }
}

variable "region" {
  description = "Region of a regional cluster. Set this or `zone`."
  type        = string
  default     = null

  validation {
    condition     = (var.region == null) != (var.zone == null)
    error_message = "Set exactly one of region (a control plane across zones) and zone (a control plane in one)."
  }

  validation {
    condition     = var.region == null || can(regex("^[a-z]+-[a-z]+[0-9]+$", var.region))
    error_message = "region must be a region such as us-central1. For a zone, set zone."
  }
}

variable "zone" {
  description = "Zone of a zonal cluster. Set this or `region`."
  type        = string
  default     = null

  validation {
    condition     = var.zone == null || can(regex("^[a-z]+-[a-z]+[0-9]+-[a-z]$", var.zone))
    error_message = "zone must be a zone such as us-central1-a. For a region, set region."
  }
}

variable "zones" {
  description = "Zones of the nodes; a zonal cluster always has its own too. Null lets GKE choose three in a region."
  type        = set(string)
  default     = null

  validation {
    condition     = var.zones == null ? true : alltrue([for zone in var.zones : startswith(zone, "${local.region}-")])
    error_message = "zones must be in the cluster's region, such as ${local.region}-b."
  }
}

variable "description" {
  description = "Description of the cluster. A change replaces the cluster."
  type        = string
  default     = null
}

variable "labels" {
  description = "Resource labels of the cluster and its nodes. Labels that others add, such as a service mesh's, are left alone."
  type        = map(string)
  default     = {}
  nullable    = false

  validation {
    condition     = alltrue([for key, value in var.labels : can(regex("^[\\p{Ll}\\p{Lo}][\\p{Ll}\\p{Lo}\\p{N}_-]{0,62}=[\\p{Ll}\\p{Lo}\\p{N}_-]{0,63}$", "${key}=${value}"))])
    error_message = "Label keys and values take up to 63 lowercase letters, digits, - and _, and a key starts with a letter."
  }
}

variable "deletion_protection" {
  description = "Refuse to destroy or replace the cluster. Apply `false` before you destroy it."
  type        = bool
  default     = true
  nullable    = false
}

variable "timeouts" {
  description = "How long Terraform waits for the cluster and for each pool."
  type = object({
    create = optional(string, "45m")
    update = optional(string, "90m")
    delete = optional(string, "45m")
  })
  default  = {}
  nullable = false
}
