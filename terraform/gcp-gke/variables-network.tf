variable "network" {
  description = "An existing network and subnet, by id or self link, in this project or a Shared VPC host, with the names of the subnet's secondary ranges. Null creates a network with Cloud NAT."
  type = object({
    id                  = string
    subnetwork_id       = string
    pods_range_name     = string
    services_range_name = optional(string) # Null lets GKE manage the range.
    manage_firewall     = optional(bool, true)
  })
  default = null
}

variable "subnet_cidr" {
  description = "Range of a new network's nodes."
  type        = string
  default     = "10.0.0.0/20"
  nullable    = false
}

variable "pods_cidr" {
  description = "Range of a new network's pods."
  type        = string
  default     = "10.4.0.0/14"
  nullable    = false
}

variable "services_cidr" {
  description = "Range of a new network's services."
  type        = string
  default     = "10.0.32.0/20"
  nullable    = false
}

variable "private_nodes" {
  description = "Give nodes no public address."
  type        = bool
  default     = true
  nullable    = false
}

variable "pod_network" {
  description = "How pods are networked. Dataplane V2 enforces network policy itself; without it, `calico` does."
  type = object({
    dataplane_v2      = optional(bool, true)
    calico            = optional(bool, false)
    max_pods_per_node = optional(number, 110)
    default_snat      = optional(bool, true)
  })
  default  = {}
  nullable = false

  validation {
    condition     = !(var.pod_network.calico && var.pod_network.dataplane_v2)
    error_message = "pod_network.calico needs dataplane_v2 = false. Dataplane V2 enforces network policy without it."
  }

  validation {
    condition     = contains(range(8, 257), var.pod_network.max_pods_per_node)
    error_message = "pod_network.max_pods_per_node must be from 8 to 256."
  }
}

variable "control_plane" {
  description = "Who can reach the Kubernetes API. By default only nodes reach its addresses, and people use its DNS endpoint, which IAM guards."
  type = object({
    authorized_networks = optional(map(string), {}) # CIDR blocks by name.
    dns_endpoint        = optional(bool, true)
    private_only        = optional(bool, false) # Turn off the public address.
    global_access       = optional(bool, false) # Admit other regions to the private address.
    cidr                = optional(string)      # A /28 for the private address. Null uses the nodes' subnet.
    client_certificate  = optional(bool, false)
  })
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for cidr in values(var.control_plane.authorized_networks) : can(cidrhost(cidr, 0))])
    error_message = "control_plane.authorized_networks must map names to CIDR blocks, such as office = \"203.0.113.0/24\"."
  }

  validation {
    condition     = var.control_plane.cidr == null || try(cidrnetmask(var.control_plane.cidr) == "255.255.255.240", false)
    error_message = "control_plane.cidr must be a /28, such as 172.16.0.0/28."
  }

  validation {
    condition     = var.private_nodes || (!var.control_plane.private_only && var.control_plane.cidr == null)
    error_message = "control_plane.private_only and cidr need private_nodes."
  }
}

variable "cloud_dns" {
  description = "Uses Cloud DNS in place of kube-dns; `{}` is enough. With `vpc_domain`, the whole network resolves services under that name."
  type        = object({ vpc_domain = optional(string) })
  default     = null
}

variable "firewall" {
  description = "Rules besides GKE's own."
  type = object({
    webhook_ports = optional(list(number), []) # Node ports that the control plane may call.
    egress        = optional(bool, false)      # Allow egress within the cluster, where the network denies it.
    shadow        = optional(bool, false)      # Logged copies of the rules that GKE writes.
  })
  default  = {}
  nullable = false
}
