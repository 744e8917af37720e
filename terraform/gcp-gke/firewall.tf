data "google_compute_subnetwork" "existing" {
  count = var.network != null && (var.firewall.egress || var.firewall.shadow) ? 1 : 0

  self_link = "https://www.googleapis.com/compute/v1/${module.network.subnetwork_ids.nodes}"
}

locals {
  nodes_cidr = coalesce(one(data.google_compute_subnetwork.existing[*].ip_cidr_range), var.subnet_cidr)
  pods_cidr  = google_container_cluster.this.cluster_ipv4_cidr

  control_plane_cidr = (
    var.control_plane.cidr != null
    ? var.control_plane.cidr
    : "${google_container_cluster.this.private_cluster_config[0].private_endpoint}/32"
  )

  pod_protocols = { tcp = [], udp = [], icmp = [], sctp = [], esp = [], ah = [] }

  # GKE's own rules have priority 1000 and cannot be made to log, so the copies go just before them.
  shadow = { target_tags = [local.node_tag], priority = 999, logged = true }
}

module "firewall" {
  source = "../modules/gcp-firewall"

  name = var.name
  vpc  = module.network.vpc

  rules = {
    for key, rule in {
      webhooks = {
        description   = "The control plane to admission webhooks"
        source_ranges = [local.control_plane_cidr]
        target_tags   = [local.node_tag]
        allow         = { tcp = var.firewall.webhook_ports }
      }
      egress = {
        description        = "Nodes and pods to each other and to the control plane"
        destination_ranges = [local.nodes_cidr, local.pods_cidr, local.control_plane_cidr]
        target_tags        = [local.node_tag]
        allow              = local.pod_protocols
      }
      shadow-pods = merge(local.shadow, {
        description   = "Logs traffic from pods"
        source_ranges = [local.pods_cidr]
        allow         = local.pod_protocols
      })
      shadow-nodes = merge(local.shadow, {
        description   = "Logs traffic from the nodes' subnet"
        source_ranges = [local.nodes_cidr]
        allow         = { tcp = [], udp = [], icmp = [] }
      })
      shadow-control-plane = merge(local.shadow, {
        description   = "Logs traffic from the control plane"
        source_ranges = [local.control_plane_cidr]
        allow         = { tcp = [443, 10250] }
      })
    } : key => rule
    if lookup({ webhooks = length(var.firewall.webhook_ports) > 0, egress = var.firewall.egress }, key, var.firewall.shadow)
  }
}
