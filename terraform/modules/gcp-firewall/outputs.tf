output "rules" {
  description = "The rules that are needed, by name, whether or not this module writes them."
  value       = { for key, rule in local.rules : "${var.name}-${key}" => rule }

  depends_on = [google_compute_firewall.this]
}
