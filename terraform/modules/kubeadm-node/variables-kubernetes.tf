variable "kubernetes" {
  description = "The cluster's version, ranges and add-ons. The calling module holds the defaults."
  type = object({
    version          = string
    pod_cidr         = string
    service_cidr     = string
    certificate_sans = list(string)
    api_server_args  = map(string)
    cni_manifest_url = string
    manifest_urls    = list(string)
    helm_version     = string
  })

  validation {
    condition     = can(regex("^1\\.(3[1-9]|[4-9][0-9])\\.[0-9]+$", var.kubernetes.version))
    error_message = "kubernetes.version must be a full version from 1.31.0 on, with no leading v, such as 1.34.3."
  }

  validation {
    condition     = try(cidrsubnet(var.kubernetes.pod_cidr, 0, 0) == var.kubernetes.pod_cidr && cidrnetmask(var.kubernetes.pod_cidr) != "" && contains(range(8, 21), tonumber(split("/", var.kubernetes.pod_cidr)[1])), false)
    error_message = "kubernetes.pod_cidr must be an IPv4 block from /8 to /20, such as 10.244.0.0/16. Each node takes a /24 of it."
  }

  validation {
    condition     = try(cidrsubnet(var.kubernetes.service_cidr, 0, 0) == var.kubernetes.service_cidr && cidrnetmask(var.kubernetes.service_cidr) != "" && contains(range(12, 28), tonumber(split("/", var.kubernetes.service_cidr)[1])), false)
    error_message = "kubernetes.service_cidr must be an IPv4 block from /12 to /27, such as 10.96.0.0/12."
  }

  # Two blocks overlap when one holds the other's first address.
  validation {
    condition = try(!anytrue(flatten([
      for ours in [var.kubernetes.pod_cidr, var.kubernetes.service_cidr] : [
        for other in concat(var.node_cidrs, [ours == var.kubernetes.pod_cidr ? var.kubernetes.service_cidr : var.kubernetes.pod_cidr]) : [
          for bits in [split("/", ours)[1], split("/", other)[1]] :
          cidrhost("${cidrhost(ours, 0)}/${bits}", 0) == cidrhost("${cidrhost(other, 0)}/${bits}", 0)
        ]
      ]
    ])), true)
    error_message = "kubernetes.pod_cidr, kubernetes.service_cidr and the nodes' ranges must not overlap."
  }

  validation {
    condition     = alltrue([for name in var.kubernetes.certificate_sans : can(regex("^(\\*\\.)?[a-z0-9]([a-z0-9.-]*[a-z0-9])?$", name))])
    error_message = "kubernetes.certificate_sans must be lowercase host names or IPv4 addresses, with no scheme or port."
  }

  validation {
    condition     = alltrue([for name in keys(var.kubernetes.api_server_args) : can(regex("^[a-z][a-z0-9-]*$", name)) && !contains(["anonymous-auth", "secure-port"], name)])
    error_message = "kubernetes.api_server_args takes flag names without dashes in front, such as oidc-issuer-url. Health checks rely on the defaults of anonymous-auth and secure-port."
  }

  validation {
    condition     = alltrue([for url in concat([var.kubernetes.cni_manifest_url], var.kubernetes.manifest_urls) : can(regex("^https?://\\S+$", url))])
    error_message = "kubernetes.cni_manifest_url and manifest_urls must be https:// or http:// URLs."
  }

  validation {
    condition     = can(regex("^([0-9]+\\.[0-9]+\\.[0-9]+)?$", var.kubernetes.helm_version))
    error_message = "kubernetes.helm_version must be a full version with no leading v, such as 3.19.0, or \"\" for no Helm."
  }
}

variable "node_cidrs" {
  description = "The nodes' ranges, where they are known."
  type        = list(string)
  default     = []
}
