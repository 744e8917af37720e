variable "network" {
  description = "An existing VPC and private subnets, one a zone. Nodes need a way out to download packages. A public load balancer goes in `public_subnet_ids`, in the same zones. Null creates a VPC."
  type = object({
    id                = string
    subnet_ids        = list(string)
    public_subnet_ids = optional(list(string), [])
  })
  default = null

  validation {
    condition     = var.network == null ? true : contains([2, 3], length(var.network.subnet_ids))
    error_message = "network.subnet_ids must list two or three subnets, each in a zone of its own."
  }
}

variable "new_network" {
  description = "The VPC to create when `network` is null. `zones` defaults to the region's first three. With `single_nat_gateway` they share one, which costs less and fails with its zone."
  type = object({
    cidr               = optional(string, "10.0.0.0/16")
    zones              = optional(list(string))
    single_nat_gateway = optional(bool, false)
  })
  default  = {}
  nullable = false

  validation {
    condition     = try(cidrsubnet(var.new_network.cidr, 0, 0) == var.new_network.cidr && cidrnetmask(var.new_network.cidr) != "" && contains(range(16, 23), tonumber(split("/", var.new_network.cidr)[1])), false)
    error_message = "new_network.cidr must be an IPv4 block from /16 to /22, such as 10.0.0.0/16."
  }

  validation {
    condition     = var.new_network.zones == null ? true : contains([2, 3], length(var.new_network.zones)) && length(distinct(var.new_network.zones)) == length(var.new_network.zones)
    error_message = "new_network.zones must list two or three different availability zones."
  }
}

variable "node_to_node_ports" {
  description = "What nodes may send each other besides Kubernetes' own traffic: tcp or udp, to ports or ranges. The default is Flannel's VXLAN."
  type        = map(list(string))
  default     = { udp = ["8472"] }
  nullable    = false

  validation {
    condition = alltrue(flatten([
      for protocol, ports in var.node_to_node_ports : [for port in ports : can(regex("^(tcp|udp):[0-9]{1,5}(-[0-9]{1,5})?$", "${protocol}:${port}"))]
    ]))
    error_message = "node_to_node_ports maps tcp and udp to ports or ranges, such as { udp = [\"8472\"], tcp = [\"9100-9110\"] }."
  }
}

variable "api" {
  description = "The network load balancer, which serves the API on 6443 to nodes and `client_ranges`. Nodes reach a `public` one through NAT, so on an existing network `client_ranges` must include its addresses. `public` cannot change once the cluster exists."
  type = object({
    public        = optional(bool, false)
    client_ranges = optional(list(string), [])
  })
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for range in var.api.client_ranges : can(cidrnetmask(range))])
    error_message = "api.client_ranges must be IPv4 CIDR blocks, such as 10.0.0.0/8 or 203.0.113.7/32."
  }

  validation {
    condition     = var.api.public && var.network != null ? length(var.network.public_subnet_ids) > 0 && length(var.api.client_ranges) > 0 : true
    error_message = "A public API on an existing network needs network.public_subnet_ids, and the nodes' NAT addresses in api.client_ranges."
  }
}

variable "listeners" {
  description = "More TCP listeners on the load balancer, by name, each to a port of the `workers` or `masters`, for nodes and `client_ranges`. One checks the nodes' health, or with `health_path` that of what serves the port."
  type = map(object({
    port            = number
    node_port       = number
    group           = optional(string, "workers")
    client_ranges   = optional(list(string), [])
    health_path     = optional(string)
    health_protocol = optional(string, "HTTP")
  }))
  default  = {}
  nullable = false

  validation {
    condition     = alltrue([for name, listener in var.listeners : can(regex("^[a-z0-9-]+$", name)) && !contains(["api", "worker-health"], name) && contains(["masters", "workers"], listener.group)])
    error_message = "A listener's group must be masters or workers, and its name lowercase letters, digits and hyphens, other than api and worker-health."
  }

  validation {
    condition     = alltrue(flatten([for listener in values(var.listeners) : [for port in [listener.port, listener.node_port] : port >= 1 && port <= 65535 && port % 1 == 0]]))
    error_message = "A listener's port and node_port must be whole numbers from 1 to 65535."
  }

  validation {
    condition     = length(distinct(concat([6443, 10270], values(var.listeners)[*].port))) == length(var.listeners) + 2
    error_message = "Each listener needs a port of its own, other than 6443 (the API) and 10270 (node health)."
  }

  validation {
    condition     = alltrue([for listener in values(var.listeners) : contains(["HTTP", "HTTPS"], listener.health_protocol) && startswith(coalesce(listener.health_path, "/"), "/")])
    error_message = "A listener's health_protocol must be HTTP or HTTPS, and its health_path must start with /."
  }

  validation {
    condition     = alltrue([for range in flatten(values(var.listeners)[*].client_ranges) : can(cidrnetmask(range))])
    error_message = "A listener's client_ranges must be IPv4 CIDR blocks, such as 10.0.0.0/8."
  }
}
