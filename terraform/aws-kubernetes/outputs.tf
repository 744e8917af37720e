output "api_endpoint" {
  description = "URL of the Kubernetes API."
  value       = "https://${aws_lb.this.dns_name}:6443"
}

output "kubeconfig_url" {
  description = "Where the masters publish the administrator's kubeconfig."
  value       = "s3://${aws_s3_bucket.cluster.bucket}/masters/admin.conf"
}

output "group_names" {
  description = "Names of the Auto Scaling groups, `masters` and `workers`."
  value       = { for key, group in aws_autoscaling_group.nodes : key => group.name }
}

output "role_arns" {
  description = "Identities of `masters` and `workers`."
  value       = { for key, role in aws_iam_role.nodes : key => role.arn }
}

output "security_group_ids" {
  description = "Security groups of `masters`, `workers` and `load_balancer`."
  value       = merge({ for key, group in aws_security_group.nodes : key => group.id }, { load_balancer = aws_security_group.load_balancer.id })
}

output "load_balancer" {
  description = "The load balancer's `arn`, `dns_name` and `zone_id`, for a DNS alias."
  value       = { arn = aws_lb.this.arn, dns_name = aws_lb.this.dns_name, zone_id = aws_lb.this.zone_id }
}

output "bucket_name" {
  description = "The bucket with the cluster's keys and snapshots."
  value       = aws_s3_bucket.cluster.bucket
}

output "network_id" {
  description = "Id of the VPC."
  value       = local.vpc_id
}

output "subnet_ids" {
  description = "Ids of the nodes' subnets."
  value       = local.subnet_ids
}
