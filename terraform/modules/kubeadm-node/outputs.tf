output "cloud_config" {
  description = "The cloud-init document of each role, `master` and `worker`. It holds no secret."
  value       = { for role, config in local.cloud_config : role => "#cloud-config\n${yamlencode(config)}" }
}

output "health" {
  description = "The node health endpoint, which fails until the Node has been Ready and then reports local liveness."
  value       = { port = local.health_port, path = "/healthz" }
}

output "readiness" {
  description = "An endpoint that also fails while the Node is not Ready. It depends on the API, so it must replace no instance."
  value       = { port = local.health_port, path = "/readyz" }
}
