variable "network" {
  description = "An existing network and subnet, by id or self link, in this project or a Shared VPC host. Null creates a network with Cloud NAT."
  type = object({
    id              = string
    subnetwork_id   = string
    manage_firewall = optional(bool, true)
  })
  default = null
}

variable "subnet_cidr" {
  description = "Range of a new network's subnet."
  type        = string
  default     = "10.0.0.0/20"
  nullable    = false
}

variable "public_ip" {
  description = "Give each instance a public address. A new network then gets no Cloud NAT."
  type        = bool
  default     = false
  nullable    = false
}

variable "network_tags" {
  description = "Network tags besides `name`."
  type        = list(string)
  default     = []
  nullable    = false
}

variable "client_ranges" {
  description = "CIDR blocks that may reach `port` directly."
  type        = list(string)
  default     = []
  nullable    = false
}

variable "iap_ssh" {
  description = "Allow SSH through Identity-Aware Proxy."
  type        = bool
  default     = false
  nullable    = false
}

variable "load_balancer" {
  description = "Puts a global HTTP load balancer in front; `{}` is enough. `health_path` decides which instances get traffic, and defaults to the autohealing path. With `certificate_ids` it serves HTTPS and redirects HTTP."
  type = object({
    health_path        = optional(string)
    certificate_ids    = optional(list(string), [])
    security_policy_id = optional(string)
    timeout_sec        = optional(number, 30)
    draining_sec       = optional(number, 60)
  })
  default = null
}
