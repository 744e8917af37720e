locals {
  proxy_only_cidr = var.internal_load_balancer == null ? null : coalesce(var.proxy_only_cidr, "10.0.16.0/23")
}

module "network" {
  source = "../modules/gcp-network"

  project         = var.project
  name            = var.name
  region          = var.region
  subnets         = { instances = { cidr = var.subnet_cidr } }
  proxy_only_cidr = local.proxy_only_cidr

  existing = var.network == null ? null : {
    id              = var.network.id
    subnetwork_ids  = { instances = var.network.subnetwork_id }
    manage_firewall = var.network.manage_firewall
  }
}

module "firewall" {
  source = "../modules/gcp-firewall"

  name         = var.name
  vpc          = module.network.vpc
  iap_ssh_tags = var.iap_ssh ? values(local.tags) : []

  rules = {
    proxy-to-runner = {
      description = "The proxy tier to the runner tier"
      source_tags = [local.tags.proxy]
      target_tags = [local.tags.runner]
      allow       = { tcp = distinct(values(var.runner.ports)) }
    }
    runner-to-proxy = {
      description = "The runner tier to the proxy tier"
      source_tags = [local.tags.runner]
      target_tags = [local.tags.proxy]
      allow       = { tcp = distinct(values(var.proxy.ports)) }
    }
    internal-to-proxy = {
      description   = "The internal load balancer to the proxy tier"
      source_ranges = [for _ in var.internal_load_balancer[*] : local.proxy_only_cidr]
      target_tags   = [local.tags.proxy]
      allow         = { tcp = [var.proxy.ports.https] }
    }
  }
}
