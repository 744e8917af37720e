variable "runner_cloud_init" {
  description = "The cloud-init document that starts the runner at each boot. It is instance metadata, so keep secrets out of it."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^\uFEFF?(#cloud-config|#!|#include|## template: ?jinja|Content-Type:)", var.runner_cloud_init))
    error_message = "runner_cloud_init must be the text of a cloud-init document, whose first line is #cloud-config, #!, #include, ## template: jinja or a MIME Content-Type."
  }
}

variable "runner_metadata" {
  description = "More metadata of the runner's instances, such as a release tag for cloud-init to read."
  type        = map(string)
  default     = {}
  nullable    = false

  validation {
    condition     = !contains(keys(var.runner_metadata), "user-data")
    error_message = "runner_metadata cannot set user-data. Use runner_cloud_init."
  }
}

variable "runner" {
  description = "The worker tier, which only the proxy tier can reach."
  type = object({
    image        = optional(string, "projects/cos-cloud/global/images/family/cos-stable")
    machine_type = optional(string, "e2-standard-4")
    gvnic        = optional(bool, true)
    network_tags = optional(list(string), [])

    service_account       = optional(object({ email = string })) # Null creates one.
    service_account_roles = optional(set(string), [])

    boot_disk = optional(object({
      size_gb    = optional(number, 20)
      type       = optional(string, "pd-balanced")
      kms_key_id = optional(string)
    }), {})

    ports = optional(object({
      service = optional(number, 8080)
      health  = optional(number, 9091)
    }), {})

    autoscaling = optional(object({
      min          = optional(number, 1)
      max          = optional(number, 2)
      cpu_target   = optional(number, 0.7)
      cooldown_sec = optional(number, 120)
    }), {})

    # Autohealing, on the health port.
    health_check = optional(object({
      protocol            = optional(string, "HTTP")
      path                = optional(string, "/_health")
      interval_sec        = optional(number, 20)
      timeout_sec         = optional(number, 10)
      healthy_threshold   = optional(number, 2)
      unhealthy_threshold = optional(number, 6)
      initial_delay_sec   = optional(number, 120)
    }), {})

    rollout = optional(object({
      max_surge       = optional(number) # One a zone, and at least two.
      max_unavailable = optional(number, 0)
    }), {})
  })
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for port in values(var.runner.ports) : port >= 1 && port <= 65535 && port % 1 == 0])
    error_message = "runner.ports must be whole numbers from 1 to 65535."
  }
}
