variable "external_load_balancer" {
  description = "A public address that ends TLS on port 443 and passes port 80 through. `certificate_id` is a Certificate Manager certificate. With `domain`, the certificate map also gets an entry for `*.domain`."
  type = object({
    certificate_id = string
    domain         = optional(string)
  })
  default = null

  validation {
    condition     = var.external_load_balancer == null || can(regex("^projects/[^/]+/locations/global/certificates/[^/]+$", var.external_load_balancer.certificate_id))
    error_message = "external_load_balancer.certificate_id must be projects/PROJECT/locations/global/certificates/NAME."
  }

  validation {
    condition     = try(var.external_load_balancer.domain, null) == null || can(regex("^([a-z0-9-]+\\.)+[a-z0-9-]+$", var.external_load_balancer.domain))
    error_message = "external_load_balancer.domain must be a lowercase name such as runner.example.com, with no wildcard."
  }
}

variable "internal_load_balancer" {
  description = "A private address that passes port 443 through to the proxy's `https` port. It is in the instances' subnet unless `subnetwork_id` names another. Null turns it off."
  type = object({
    address       = optional(string)
    subnetwork_id = optional(string)
    global_access = optional(bool, false) # Admit clients from other regions.
  })
  default = {}

  validation {
    condition     = var.internal_load_balancer != null || var.external_load_balancer != null
    error_message = "The proxy tier needs a load balancer: set internal_load_balancer, external_load_balancer or both."
  }

  validation {
    condition     = try(var.internal_load_balancer.address, null) == null || can(cidrnetmask("${var.internal_load_balancer.address}/32"))
    error_message = "internal_load_balancer.address must be an IPv4 address in the subnet, such as 10.0.0.10."
  }
}

variable "connections" {
  description = "Settings of every backend service: how long a connection may be idle, how long it may stay on an instance that is leaving, and the share that is logged."
  type = object({
    timeout_sec     = optional(number, 86400)
    draining_sec    = optional(number, 300)
    log_sample_rate = optional(number, 1)
  })
  default  = {}
  nullable = false

  validation {
    condition     = var.connections.timeout_sec >= 1 && var.connections.draining_sec >= 0 && var.connections.draining_sec <= 3600
    error_message = "connections.timeout_sec must be 1 or more, and draining_sec from 0 to 3600."
  }

  validation {
    condition     = var.connections.log_sample_rate > 0 && var.connections.log_sample_rate <= 1
    error_message = "connections.log_sample_rate must be above 0 and at most 1."
  }
}
