output "cluster_id" {
  description = "Id of the cluster."
  value       = google_container_cluster.this.id
}

output "name" {
  description = "Name of the cluster."
  value       = google_container_cluster.this.name
}

output "location" {
  description = "Region or zone of the cluster."
  value       = google_container_cluster.this.location
}

output "api_endpoint" {
  description = "URL of the Kubernetes API. Whatever uses it waits for the pools."
  value       = "https://${google_container_cluster.this.endpoint}"

  depends_on = [google_container_node_pool.this]
}

output "dns_endpoint" {
  description = "Host name of the Kubernetes API's DNS endpoint."
  value       = google_container_cluster.this.control_plane_endpoints_config[0].dns_endpoint_config[0].endpoint
}

output "ca_certificate" {
  description = "The cluster's CA certificate, in base64."
  value       = google_container_cluster.this.master_auth[0].cluster_ca_certificate
}

output "kubernetes_version" {
  description = "Current version of the control plane."
  value       = google_container_cluster.this.master_version
}

output "workload_pool" {
  description = "The Workload Identity pool, or null."
  value       = var.security.workload_identity ? google_container_cluster.this.workload_identity_config[0].workload_pool : null
}

output "instance_groups" {
  description = "Links of each pool's instance groups, by pool."
  value       = { for name, pool in google_container_node_pool.this : name => pool.managed_instance_group_urls }
}

output "node_tag" {
  description = "The network tag of every node."
  value       = local.node_tag
}

output "service_account_email" {
  description = "Identity of the nodes."
  value       = module.service_account.email
}

output "network_id" {
  description = "Id of the network."
  value       = module.network.vpc.id
}

output "subnetwork_id" {
  description = "Id of the nodes' subnet."
  value       = module.network.subnetwork_ids.nodes
}

output "firewall_rules" {
  description = "The rules that `firewall` asks for, for a network whose firewall is managed elsewhere."
  value       = module.firewall.rules
}
