output "external_address" {
  description = "Address of the external load balancer, or null."
  value       = one(google_compute_global_address.external[*].address)
}

output "internal_address" {
  description = "Address of the internal load balancer, or null."
  value       = one(google_compute_address.internal[*].address)
}

output "group_ids" {
  description = "Ids of the managed instance groups, by tier."
  value       = { runner = module.runner.id, proxy = module.proxy.id }
}

output "template_names" {
  description = "Names of the current instance templates, by tier."
  value       = { runner = module.runner.template.name, proxy = module.proxy.template.name }
}

output "service_account_emails" {
  description = "Identities of the instances, by tier."
  value       = { runner = module.runner_service_account.email, proxy = module.proxy_service_account.email }
}

output "network_id" {
  description = "Id of the network."
  value       = module.network.vpc.id
}

output "subnetwork_id" {
  description = "Id of the instances' subnet."
  value       = module.network.subnetwork_ids.instances
}

output "firewall_rules" {
  description = "The ingress rules that the deployment needs, for a network whose firewall is managed elsewhere."
  value = merge(concat(
    [module.firewall.rules, module.runner.firewall_rules, module.proxy.firewall_rules],
    values(module.external_health_check)[*].firewall_rules,
    module.internal_health_check[*].firewall_rules,
  )...)
}
