variable "network" {
  description = "An existing network and subnets, by id or self link, in this project or a Shared VPC host. Nodes need a way out to download packages. Workers and the API's address default to `subnetwork_id`, the masters'. Null creates a network with Cloud NAT."
  type = object({
    id                   = string
    subnetwork_id        = string
    worker_subnetwork_id = optional(string)
    api_subnetwork_id    = optional(string)
    manage_firewall      = optional(bool, true)
  })
  default = null
}

variable "subnet_cidrs" {
  description = "Ranges of a new network's subnets. `api` adds a third, for the API's address."
  type = object({
    masters = optional(string, "10.0.0.0/24")
    workers = optional(string, "10.0.16.0/20")
    api     = optional(string)
  })
  default  = {}
  nullable = false
}

variable "network_tags" {
  description = "Network tags besides NAME-masters and NAME-workers."
  type        = list(string)
  default     = []
  nullable    = false
}

variable "node_to_node_ports" {
  description = "What nodes may send each other besides Kubernetes' own traffic: protocol to ports or ranges. The default is Flannel's VXLAN."
  type        = map(list(string))
  default     = { udp = ["8472"] }
  nullable    = false

  validation {
    condition     = length(var.node_to_node_ports) > 0 && alltrue([for port in flatten(values(var.node_to_node_ports)) : can(regex("^[0-9]{1,5}(-[0-9]{1,5})?$", port))])
    error_message = "node_to_node_ports needs at least one protocol, with ports or ranges such as { udp = [\"8472\"], tcp = [\"9100-9110\"] }."
  }
}

variable "iap_ssh" {
  description = "Allow SSH through Identity-Aware Proxy, which upgrades and restores need."
  type        = bool
  default     = true
  nullable    = false
}

variable "api" {
  description = "The internal load balancer in front of the masters. It serves 6443 and `extra_ports`, such as 8443, to nodes and `client_ranges`. `address` picks its reserved address; `global_access` admits clients in other regions."
  type = object({
    address       = optional(string)
    client_ranges = optional(list(string), [])
    extra_ports   = optional(set(number), [])
    global_access = optional(bool, false)
  })
  default  = {}
  nullable = false

  validation {
    condition     = var.api.address == null || can(cidrnetmask("${var.api.address}/32"))
    error_message = "api.address must be an IPv4 address in the API's subnet, such as 10.0.0.100."
  }

  validation {
    condition     = length(var.api.extra_ports) <= 4 && alltrue([for port in var.api.extra_ports : port >= 1 && port <= 65535 && port % 1 == 0 && !contains([2379, 2380, 6443], port)])
    error_message = "api.extra_ports takes up to four ports from 1 to 65535, other than 6443 and etcd's 2379 and 2380."
  }
}

variable "ingress" {
  description = "Puts a global HTTP load balancer in front of a node port of the workers. It checks the nodes' health, or with `health_path` that of what serves the port. With `certificate_ids` it serves HTTPS and redirects HTTP."
  type = object({
    node_port          = optional(number, 30080)
    health_path        = optional(string)
    certificate_ids    = optional(list(string), [])
    security_policy_id = optional(string)
    timeout_sec        = optional(number, 30)
  })
  default = null

  validation {
    condition     = var.ingress == null ? true : var.ingress.node_port >= 1 && var.ingress.node_port <= 65535 && var.ingress.node_port % 1 == 0
    error_message = "ingress.node_port must be a whole number from 1 to 65535."
  }
}
