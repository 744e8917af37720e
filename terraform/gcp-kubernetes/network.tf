locals {
  node_tags = values(local.group_names)
  api_ports = sort(setunion([6443], var.api.extra_ports))
}

module "network" {
  source = "../modules/gcp-network"

  project = var.project
  name    = var.name
  region  = local.region
  subnets = { for key, cidr in var.subnet_cidrs : key => { cidr = cidr } if cidr != null }

  existing = var.network == null ? null : {
    id              = var.network.id
    manage_firewall = var.network.manage_firewall
    subnetwork_ids = {
      masters = var.network.subnetwork_id
      workers = coalesce(var.network.worker_subnetwork_id, var.network.subnetwork_id)
      api     = coalesce(var.network.api_subnetwork_id, var.network.subnetwork_id)
    }
  }
}

module "firewall" {
  source = "../modules/gcp-firewall"

  name         = var.name
  vpc          = module.network.vpc
  iap_ssh_tags = var.iap_ssh ? local.node_tags : []

  rules = {
    api = {
      description   = "The API, from nodes and clients"
      source_tags   = local.node_tags
      source_ranges = var.api.client_ranges
      target_tags   = [local.group_names.masters]
      allow         = { tcp = local.api_ports }
    }

    etcd = {
      description = "etcd, between masters"
      source_tags = [local.group_names.masters]
      target_tags = [local.group_names.masters]
      allow       = { tcp = ["2379-2380"] }
    }

    kubelet = {
      description = "Kubelets, from the API servers and metrics collectors"
      source_tags = local.node_tags
      target_tags = local.node_tags
      allow       = { tcp = ["10250"] }
    }

    nodes = {
      description = "The pod network, between nodes"
      source_tags = local.node_tags
      target_tags = local.node_tags
      allow       = var.node_to_node_ports
    }
  }
}
