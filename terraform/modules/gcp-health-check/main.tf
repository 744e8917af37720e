module "firewall" {
  source = "../gcp-firewall"

  name = var.name
  vpc  = var.vpc
  rules = {
    probes = {
      description   = "Google's health check probers and front ends"
      source_ranges = ["35.191.0.0/16", "130.211.0.0/22"]
      target_tags   = var.target_tags
      allow         = { tcp = distinct(concat([var.check.port], var.serving_ports)) }
    }
  }
}
