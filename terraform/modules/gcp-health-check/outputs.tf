output "id" {
  description = "The check's id. Whatever uses it waits for the rule that lets its probes in."
  value       = one(concat(google_compute_health_check.this[*].id, google_compute_region_health_check.this[*].id))

  depends_on = [module.firewall]
}

output "check" {
  description = "The check's settings, with defaults filled in."
  value       = var.check
}

output "firewall_rules" {
  description = "The rule that the probes need, by name."
  value       = module.firewall.rules
}
