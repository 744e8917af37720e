output "address" {
  description = "The public IPv4 address."
  value       = google_compute_global_address.this.address
}

output "backend_service" {
  description = "The backend service resource."
  value       = google_compute_backend_service.this
}

output "health_check" {
  description = "The check's settings."
  value       = module.health_check.check
}

output "firewall_rules" {
  description = "The rule that probes and traffic need, by name."
  value       = module.health_check.firewall_rules
}
