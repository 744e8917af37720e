variable "project" {
  description = "Project of the check."
  type        = string
}

variable "name" {
  description = "Name of the check, and prefix of its firewall rule."
  type        = string
}

variable "region" {
  description = "Region of a check for a regional proxy load balancer. Null makes a global check."
  type        = string
  default     = null
}

variable "vpc" {
  description = "The `vpc` output of gcp-network."
  type        = object({ id = string, project = string, manage_firewall = bool })
}

variable "target_tags" {
  description = "Network tags of the probed instances."
  type        = list(string)
}

variable "serving_ports" {
  description = "More ports to open to the probers' ranges, from which a global load balancer also sends its traffic."
  type        = list(number)
  default     = []
  nullable    = false
}

variable "check" {
  description = "What to probe, and how often. `path` applies to HTTP and HTTPS."
  type = object({
    protocol            = optional(string, "HTTP")
    port                = number
    path                = optional(string, "/healthz")
    interval_sec        = optional(number, 5)
    timeout_sec         = optional(number, 5)
    healthy_threshold   = optional(number, 2)
    unhealthy_threshold = optional(number, 2)
  })

  validation {
    condition     = contains(["HTTP", "HTTPS", "TCP", "SSL"], var.check.protocol)
    error_message = "A health check's protocol must be HTTP, HTTPS, TCP or SSL."
  }

  validation {
    condition     = var.check.port >= 1 && var.check.port <= 65535 && var.check.port % 1 == 0
    error_message = "A health check's port must be a whole number from 1 to 65535."
  }

  validation {
    condition     = can(regex("^/[^\\s?#]*$", var.check.path))
    error_message = "A health check's path must start with / and have no spaces or query, such as /healthz."
  }

  validation {
    condition     = var.check.timeout_sec >= 1 && var.check.timeout_sec <= var.check.interval_sec && var.check.interval_sec <= 300
    error_message = "A health check needs 1 <= timeout_sec <= interval_sec <= 300."
  }

  validation {
    condition     = alltrue([for count in [var.check.healthy_threshold, var.check.unhealthy_threshold] : contains(range(1, 11), count)])
    error_message = "A health check's healthy_threshold and unhealthy_threshold must be from 1 to 10."
  }
}
