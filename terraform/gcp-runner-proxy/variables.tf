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
  description = "Region of both groups."
  type        = string
  nullable    = false

  validation {
    condition     = can(regex("^[a-z]+-[a-z]+[0-9]+$", var.region))
    error_message = "region must be a region such as us-central1."
  }
}

variable "zones" {
  description = "Zones of both groups. Null lets Compute choose three."
  type        = set(string)
  default     = null
}

variable "labels" {
  description = "Labels of the instances, disks, forwarding rules and certificate map. Instances also get `tier`."
  type        = map(string)
  default     = {}
  nullable    = false
}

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

variable "proxy_only_cidr" {
  description = "Range of the proxy-only subnet that the internal load balancer sends from. A new network gets one, by default 10.0.16.0/23. An existing network must have one, named here."
  type        = string
  default     = null

  validation {
    condition     = var.network == null || var.internal_load_balancer == null || var.proxy_only_cidr != null
    error_message = "On an existing network, set proxy_only_cidr to the range of its REGIONAL_MANAGED_PROXY subnet in this region, or set internal_load_balancer to null."
  }
}

variable "iap_ssh" {
  description = "Allow SSH to both tiers through Identity-Aware Proxy."
  type        = bool
  default     = false
  nullable    = false
}
