variable "project" {
  description = "Project of the group."
  type        = string
}

variable "name" {
  description = "Name of the group, prefix of its instances and templates, and their network tag."
  type        = string
}

variable "region" {
  description = "Region of the group, or of its zone."
  type        = string
}

variable "zone" {
  description = "Zone of a zonal group. Null makes a regional one."
  type        = string
  default     = null
}

variable "zones" {
  description = "Zones of a regional group. Null lets Compute choose three."
  type        = set(string)
  default     = null

  validation {
    condition     = var.zones == null ? true : var.zone == null && length(var.zones) > 0 && alltrue([for zone in var.zones : can(regex("^${var.region}-[a-z]$", zone))])
    error_message = "zones is for a regional group, and must list zones of its region, such as ${var.region}-b."
  }
}

variable "vpc" {
  description = "The `vpc` output of gcp-network."
  type        = object({ id = string, project = string, manage_firewall = bool })
}

variable "size" {
  description = "Number of instances, unless the group is autoscaled."
  type        = number
  default     = 2
  nullable    = false

  validation {
    condition     = var.size >= 0 && var.size % 1 == 0
    error_message = "A group's size must be a whole number, 0 or more."
  }
}

variable "autoscaling" {
  description = "Limits and CPU target of an autoscaler. Null keeps `size`."
  type = object({
    min          = number
    max          = number
    cpu_target   = optional(number, 0.7)
    cooldown_sec = optional(number, 60)
  })
  default = null

  validation {
    condition     = var.autoscaling == null ? true : var.autoscaling.min >= 1 && var.autoscaling.min <= var.autoscaling.max && var.autoscaling.min % 1 == 0 && var.autoscaling.max % 1 == 0
    error_message = "Autoscaling needs whole numbers with 1 <= min <= max."
  }

  validation {
    condition     = var.autoscaling == null ? true : var.autoscaling.cpu_target > 0 && var.autoscaling.cpu_target <= 1
    error_message = "An autoscaling target is a share above 0 and at most 1, such as 0.7."
  }
}

variable "health_check" {
  description = "The autohealing check. An instance that fails it after `initial_delay_sec` is recreated, and a rollout waits for it."
  type = object({
    protocol            = optional(string, "HTTP")
    port                = number
    path                = optional(string, "/healthz")
    interval_sec        = optional(number, 10)
    timeout_sec         = optional(number, 5)
    healthy_threshold   = optional(number, 2)
    unhealthy_threshold = optional(number, 3)
    initial_delay_sec   = optional(number, 300)
  })

  validation {
    condition     = var.health_check.initial_delay_sec >= 0 && var.health_check.initial_delay_sec <= 3600
    error_message = "A health check's initial_delay_sec must be from 0 to 3600."
  }
}

variable "rollout" {
  description = "Instances that a rollout may add and take away. By default it adds one a zone (at least two in a region) and takes none. A stateful group ignores it."
  type = object({
    max_surge       = optional(number)
    max_unavailable = optional(number, 0)
  })
  default  = {}
  nullable = false

  validation {
    condition = alltrue([
      for count in [coalesce(var.rollout.max_surge, 0), var.rollout.max_unavailable] :
      count == 0 || (count % 1 == 0 && count >= (var.zone == null ? try(length(var.zones), 3) : 1))
    ])
    error_message = "A rollout's max_surge and max_unavailable must each be 0, or a whole number no less than the group's number of zones (3 for a region without zones)."
  }

  validation {
    condition     = var.rollout.max_surge != 0 || var.rollout.max_unavailable != 0
    error_message = "A rollout needs max_surge or max_unavailable above 0, or it could never replace an instance."
  }
}

variable "stateful" {
  description = "Keeps each instance's name, internal address and a data disk (/dev/disk/by-id/google-data) when it is recreated. Rollouts then take one instance at a time."
  type = object({
    disk_size_gb = optional(number, 20)
    disk_type    = optional(string, "pd-ssd")
  })
  default = null

  validation {
    condition     = var.stateful == null || (var.zone != null && var.autoscaling == null)
    error_message = "A stateful group must be zonal and of fixed size: a regional one would stop an instance in every zone at once."
  }
}

variable "named_ports" {
  description = "Ports that load balancers refer to by name."
  type        = map(number)
  default     = {}
  nullable    = false
}
