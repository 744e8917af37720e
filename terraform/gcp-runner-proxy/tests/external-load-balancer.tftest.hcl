mock_provider "google" {}

variables {
  project                = "acme-prod"
  name                   = "ci"
  region                 = "us-central1"
  runner_cloud_init      = "#cloud-config\n"
  proxy_cloud_init       = "#cloud-config\n"
  internal_load_balancer = null
  external_load_balancer = { certificate_id = "projects/acme-prod/locations/global/certificates/ci", domain = "ci.example.com" }
}

run "external_only" {
  assert {
    condition = { for key, rule in google_compute_global_forwarding_rule.external : rule.port_range => [rule.target, rule.ip_address] } == {
      "443" = [google_compute_target_ssl_proxy.external[0].id, output.external_address]
      "80"  = [google_compute_target_tcp_proxy.external[0].id, output.external_address]
    }
    error_message = "One address must lead to an SSL proxy on 443 and a TCP proxy on 80."
  }

  assert {
    condition = (
      endswith(google_compute_target_ssl_proxy.external[0].certificate_map, google_certificate_manager_certificate_map.external[0].id) &&
      google_certificate_manager_certificate_map_entry.primary[0].matcher == "PRIMARY" &&
      google_certificate_manager_certificate_map_entry.wildcard[0].hostname == "*.ci.example.com" &&
      google_compute_ssl_policy.external[0].min_tls_version == "TLS_1_2"
    )
    error_message = "TLS must be 1.2 or later, from a map with a primary and a wildcard entry."
  }

  assert {
    condition = {
      for key, service in google_compute_backend_service.external :
      service.port_name => [service.protocol, module.external_health_check[key].check.protocol, module.external_health_check[key].check.port]
    } == { https = ["SSL", "SSL", 8443], http = ["TCP", "HTTPS", 5000] }
    error_message = "Each backend service must have its own check."
  }

  assert {
    condition = alltrue([
      for service in google_compute_backend_service.external :
      service.load_balancing_scheme == "EXTERNAL_MANAGED" && service.timeout_sec == 86400 &&
      service.connection_draining_timeout_sec == 300 && service.log_config[0].enable
    ])
    error_message = "Backends must drain for 300 s, allow a day's connection and log."
  }

  assert {
    condition     = contains(output.firewall_rules.ci-external-http-probes.allow.tcp, "8080") && !contains(keys(output.firewall_rules), "ci-internal-to-proxy") && output.internal_address == null
    error_message = "Google's front ends must reach the HTTP port, and nothing internal may remain."
  }
}
