module "network" {
  source = "../modules/gcp-network"

  project = var.project
  name    = var.name
  region  = local.region
  nat     = var.private_nodes
  subnets = {
    nodes = { cidr = var.subnet_cidr, secondary_ranges = { pods = var.pods_cidr, services = var.services_cidr } }
  }

  existing = var.network == null ? null : {
    id              = var.network.id
    subnetwork_ids  = { nodes = var.network.subnetwork_id }
    manage_firewall = var.network.manage_firewall
  }
}
