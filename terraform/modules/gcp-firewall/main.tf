locals {
  iap_ssh = {
    description        = "SSH through Identity-Aware Proxy"
    target_tags        = var.iap_ssh_tags
    source_ranges      = ["35.235.240.0/20"]
    source_tags        = []
    destination_ranges = []
    allow              = { tcp = ["22"] }
    priority           = 1000
    logged             = false
  }

  # Compute reads a rule with no source as one from anywhere, and one with no target as one for everybody.
  rules = {
    for key, rule in merge(var.rules, { iap-ssh = local.iap_ssh }) : key => rule
    if length(rule.source_ranges) + length(rule.source_tags) + length(rule.destination_ranges) > 0 && length(rule.target_tags) > 0
  }
}

resource "google_compute_firewall" "this" {
  for_each = { for key, rule in local.rules : key => rule if var.vpc.manage_firewall }

  project            = var.vpc.project
  name               = "${var.name}-${each.key}"
  description        = each.value.description
  network            = var.vpc.id
  direction          = length(each.value.destination_ranges) > 0 ? "EGRESS" : "INGRESS"
  priority           = each.value.priority
  source_ranges      = length(each.value.source_ranges) > 0 ? each.value.source_ranges : null
  source_tags        = length(each.value.source_tags) > 0 ? each.value.source_tags : null
  destination_ranges = length(each.value.destination_ranges) > 0 ? each.value.destination_ranges : null
  target_tags        = each.value.target_tags

  dynamic "allow" {
    for_each = each.value.allow

    content {
      protocol = allow.key
      ports    = allow.value
    }
  }

  dynamic "log_config" {
    for_each = each.value.logged ? [1] : []

    content {
      metadata = "INCLUDE_ALL_METADATA"
    }
  }
}
