variable "name" {
  description = "Prefix of the rules, each named NAME-KEY."
  type        = string
}

variable "vpc" {
  description = "The `vpc` output of gcp-network."
  type        = object({ id = string, project = string, manage_firewall = bool })
}

variable "rules" {
  description = "Traffic to allow: in from sources, or out to destinations. A rule with neither is left out. `allow` maps a protocol to its ports, where none means all."
  type = map(object({
    description        = string
    target_tags        = list(string)
    source_ranges      = optional(list(string), [])
    source_tags        = optional(list(string), [])
    destination_ranges = optional(list(string), [])
    allow              = map(list(string))
    priority           = optional(number, 1000)
    logged             = optional(bool, false)
  }))
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for rule in values(var.rules) : length(rule.target_tags) > 0])
    error_message = "A rule needs at least one target tag; without one it would open every instance in the network."
  }

  validation {
    condition     = alltrue(flatten([for rule in values(var.rules) : [for range in rule.source_ranges : can(cidrhost(range, 0))]]))
    error_message = "A source range must be a CIDR block, such as 10.0.0.0/8 or 203.0.113.7/32."
  }
}

variable "iap_ssh_tags" {
  description = "Tags of the instances that accept SSH through Identity-Aware Proxy."
  type        = list(string)
  default     = []
  nullable    = false
}
