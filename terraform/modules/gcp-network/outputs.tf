output "vpc" {
  description = "The network's id, the project that holds it and its firewall rules, and whether to write those rules."
  value = {
    id              = local.create ? google_compute_network.this[0].id : regex("projects/.+$", var.existing.id)
    project         = local.create ? var.project : regex("projects/([^/]+)/", var.existing.id)[0]
    manage_firewall = local.create ? true : var.existing.manage_firewall
  }
}

output "subnetwork_ids" {
  description = "Subnet ids by key. Whatever uses one waits for NAT and the proxy-only subnet."
  value = (
    local.create
    ? { for key, subnet in google_compute_subnetwork.this : key => subnet.id }
    : { for key, id in var.existing.subnetwork_ids : key => regex("projects/.+$", id) }
  )

  depends_on = [google_compute_router_nat.this, google_compute_subnetwork.proxy_only]
}
