variable "release_channel" {
  description = "RAPID, REGULAR, STABLE, EXTENDED, or NONE to pin versions. Google is retiring NONE, and refuses it to new customers."
  type        = string
  default     = "REGULAR"
  nullable    = false

  validation {
    condition     = contains(["RAPID", "REGULAR", "STABLE", "EXTENDED", "NONE"], var.release_channel)
    error_message = "release_channel must be RAPID, REGULAR, STABLE, EXTENDED or NONE."
  }
}

variable "kubernetes_version" {
  description = "Lowest version of the control plane, which GKE may upgrade further. Null takes the channel's default."
  type        = string
  default     = null

  validation {
    condition     = var.kubernetes_version == null || can(regex("^1\\.[0-9]+(\\.[0-9]+(-gke\\.[0-9]+)?)?$", var.kubernetes_version))
    error_message = "kubernetes_version must look like 1.34, 1.34.1 or 1.34.1-gke.100. To follow new releases, use release_channel."
  }
}

variable "maintenance" {
  description = "When GKE may upgrade: four hours a day from `daily_start` (UTC, by default 03:00), or a `recurring` window. Times are RFC 3339."
  type = object({
    daily_start = optional(string)
    recurring = optional(object({
      start      = string
      end        = string
      recurrence = string # Such as FREQ=WEEKLY;BYDAY=SA,SU
    }))
    exclusions = optional(map(object({
      start = string
      end   = string
      scope = optional(string, "NO_UPGRADES") # Or NO_MINOR_UPGRADES, NO_MINOR_OR_NODE_UPGRADES
    })), {})
  })
  default  = {}
  nullable = false

  validation {
    condition     = var.maintenance.daily_start == null || (var.maintenance.recurring == null && can(regex("^([01][0-9]|2[0-3]):[0-5][0-9]$", var.maintenance.daily_start)))
    error_message = "maintenance takes either daily_start, as HH:MM, or recurring."
  }

  validation {
    condition = alltrue(concat(
      [for window in var.maintenance.recurring[*] : try(timecmp(window.start, window.end) < 0, false)],
      [for window in values(var.maintenance.exclusions) : try(timecmp(window.start, window.end) < 0, false)],
    ))
    error_message = "A maintenance window or exclusion needs a start before its end, both like 2027-01-02T03:00:00Z."
  }

  validation {
    condition = alltrue([
      for exclusion in values(var.maintenance.exclusions) :
      exclusion.scope == "NO_UPGRADES" || (var.release_channel != "NONE" && contains(["NO_MINOR_UPGRADES", "NO_MINOR_OR_NODE_UPGRADES"], exclusion.scope))
    ])
    error_message = "An exclusion's scope must be NO_UPGRADES or, on a release channel, NO_MINOR_UPGRADES or NO_MINOR_OR_NODE_UPGRADES."
  }
}

variable "notification_topic_id" {
  description = "A Pub/Sub topic for upgrade and security notices."
  type        = string
  default     = null

  validation {
    condition     = var.notification_topic_id == null || can(regex("^projects/[^/]+/topics/[^/]+$", var.notification_topic_id))
    error_message = "notification_topic_id must be projects/PROJECT/topics/NAME."
  }
}
