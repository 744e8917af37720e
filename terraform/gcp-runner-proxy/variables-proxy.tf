variable "proxy_cloud_init" {
  description = "The cloud-init document that starts the proxy at each boot. It is instance metadata, so keep secrets out of it."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^\uFEFF?(#cloud-config|#!|#include|## template: ?jinja|Content-Type:)", var.proxy_cloud_init))
    error_message = "proxy_cloud_init must be the text of a cloud-init document, whose first line is #cloud-config, #!, #include, ## template: jinja or a MIME Content-Type."
  }
}

variable "proxy_metadata" {
  description = "More metadata of the proxy's instances, such as a release tag for cloud-init to read."
  type        = map(string)
  default     = {}
  nullable    = false

  validation {
    condition     = !contains(keys(var.proxy_metadata), "user-data")
    error_message = "proxy_metadata cannot set user-data. Use proxy_cloud_init."
  }
}

variable "proxy" {
  description = "The tier behind the load balancers. It speaks TLS on its `https` port."
  type = object({
    image        = optional(string, "projects/cos-cloud/global/images/family/cos-stable")
    machine_type = optional(string, "e2-standard-2")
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
      https  = optional(number, 8443)
      http   = optional(number, 8080)
      health = optional(number, 5000)
    }), {})

    autoscaling = optional(object({
      min          = optional(number, 2)
      max          = optional(number, 5)
      cpu_target   = optional(number, 0.7)
      cooldown_sec = optional(number, 120)
    }), {})

    # Autohealing, on the health port.
    health_check = optional(object({
      protocol            = optional(string, "HTTPS")
      path                = optional(string, "/_health")
      interval_sec        = optional(number, 10)
      timeout_sec         = optional(number, 10)
      healthy_threshold   = optional(number, 3)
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
    condition     = alltrue([for port in values(var.proxy.ports) : port >= 1 && port <= 65535 && port % 1 == 0])
    error_message = "proxy.ports must be whole numbers from 1 to 65535."
  }
}
