variable "project" {
  description = "Project of a new network."
  type        = string
}

variable "name" {
  description = "Name of a new network, and prefix of its parts."
  type        = string
}

variable "region" {
  description = "Region of the subnets."
  type        = string
}

variable "existing" {
  description = "A network to use, with its subnets under the keys of `subnets`. Null creates one."
  type = object({
    id              = string
    subnetwork_ids  = map(string)
    manage_firewall = optional(bool, true)
  })
  default = null

  validation {
    condition     = var.existing == null || can(regex("(^|/)projects/[^/]+/global/networks/[^/]+$", var.existing.id))
    error_message = "The network's id must be projects/PROJECT/global/networks/NAME, or its self link."
  }

  validation {
    condition = var.existing == null ? true : alltrue([
      for id in values(var.existing.subnetwork_ids) : can(regex("(^|/)projects/[^/]+/regions/${var.region}/subnetworks/[^/]+$", id))
    ])
    error_message = "A subnetwork must be in the deployment's region: projects/PROJECT/regions/${var.region}/subnetworks/NAME, or its self link."
  }
}

variable "subnets" {
  description = "Subnets of a new network, each named NAME-KEY."
  type = map(object({
    cidr             = string
    secondary_ranges = optional(map(string), {})
  }))

  validation {
    condition = alltrue(flatten([
      for subnet in values(var.subnets) : [
        for cidr in concat([subnet.cidr], values(subnet.secondary_ranges)) :
        try(cidr == cidrsubnet(cidr, 0, 0) && cidrnetmask(cidr) != "" && tonumber(split("/", cidr)[1]) <= 29, false)
      ]
    ]))
    error_message = "A subnet range must be an IPv4 block of /29 or larger that starts at its first address, such as 10.0.0.0/20."
  }
}

variable "proxy_only_cidr" {
  description = "Range of a new network's proxy-only subnet, which regional proxy load balancers need. Null creates none."
  type        = string
  default     = null

  validation {
    condition     = var.proxy_only_cidr == null || try(cidrnetmask(var.proxy_only_cidr) != "" && tonumber(split("/", var.proxy_only_cidr)[1]) <= 26, false)
    error_message = "The proxy-only range must be an IPv4 block of /26 or larger, such as 10.0.16.0/23."
  }
}

variable "nat" {
  description = "Give a new network Cloud NAT, so that instances with no public address can reach the internet."
  type        = bool
  default     = true
  nullable    = false
}
