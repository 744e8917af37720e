output "api_endpoint" {
  description = "URL of the Kubernetes API, inside the network."
  value       = "https://${google_compute_address.api.address}:6443"
}

output "kubeconfig_url" {
  description = "Where the masters publish the administrator's kubeconfig."
  value       = "gs://${google_storage_bucket.this["cluster"].name}/admin.conf"
}

output "group_ids" {
  description = "Ids of the managed instance groups, `masters` and `workers`."
  value       = { masters = module.masters.id, workers = module.workers.id }
}

output "worker_instance_group" {
  description = "Link of the workers' instance group, for a backend service of your own."
  value       = module.workers.instance_group
}

output "service_account_emails" {
  description = "Identities of `masters` and `workers`."
  value       = { masters = module.master_account.email, workers = module.worker_account.email }
}

output "bucket_names" {
  description = "The buckets: `cluster` (keys and snapshots), `join`, and `shared` if there is one."
  value       = { for key, bucket in google_storage_bucket.this : key => bucket.name }
}

output "secret_ids" {
  description = "Ids of the generated secrets, by key."
  value       = { for key, secret in google_secret_manager_secret.generated : key => secret.id }
}

output "ingress_address" {
  description = "Public address of the HTTP load balancer, or null."
  value       = one(module.ingress[*].address)
}

output "network_id" {
  description = "Id of the network."
  value       = module.network.vpc.id
}

output "subnetwork_ids" {
  description = "Ids of the subnets, by use."
  value       = module.network.subnetwork_ids
}

output "firewall_rules" {
  description = "The ingress rules that the cluster needs, for a network whose firewall is managed elsewhere."
  value = merge(
    module.firewall.rules,
    module.masters.firewall_rules,
    module.workers.firewall_rules,
    module.api_health_check.firewall_rules,
    module.ingress[*].firewall_rules...
  )
}
