locals {
  manager    = local.regional ? google_compute_region_instance_group_manager.this[0] : google_compute_instance_group_manager.this[0]
  autoscaler = local.regional ? one(google_compute_region_autoscaler.this[*].autoscaling_policy[0]) : one(google_compute_autoscaler.this[*].autoscaling_policy[0])
}

output "id" {
  description = "The group manager's id."
  value       = local.manager.id
}

output "instance_group" {
  description = "The instance group's link, for a backend service."
  value       = local.manager.instance_group
}

output "tag" {
  description = "The network tag of the group's instances."
  value       = var.name
}

output "manager" {
  description = "The group manager resource, zonal or regional."
  value       = local.manager
}

output "template" {
  description = "The instance template resource."
  value       = google_compute_instance_template.this
}

output "autoscaling_policy" {
  description = "The autoscaler's policy, or null."
  value       = local.autoscaler
}

output "health_check" {
  description = "The autohealing check's settings."
  value       = module.health_check.check
}

output "firewall_rules" {
  description = "The rule that the autohealing probes need, by name."
  value       = module.health_check.firewall_rules
}
