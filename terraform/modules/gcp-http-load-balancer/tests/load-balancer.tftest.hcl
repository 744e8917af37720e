mock_provider "google" {}

variables {
  project      = "acme-prod"
  name         = "web"
  vpc          = { id = "projects/acme-host/global/networks/shared", project = "acme-host", manage_firewall = true }
  backend      = { instance_group = "projects/acme-prod/zones/us-central1-a/instanceGroups/web", tag = "web", port_name = "server", port = 8080 }
  health_check = { port = 8080 }
}

run "http" {
  assert {
    condition     = google_compute_target_http_proxy.this.url_map == google_compute_url_map.this.id && length(google_compute_global_forwarding_rule.https) == 0
    error_message = "With no certificate, port 80 must serve."
  }

  assert {
    condition     = output.backend_service.load_balancing_scheme == "EXTERNAL_MANAGED" && google_compute_global_forwarding_rule.http.ip_address == output.address
    error_message = "The load balancer must be the current kind, on the reserved address."
  }
}

run "https" {
  variables {
    certificate_ids = ["projects/acme-prod/global/sslCertificates/web"]
  }

  assert {
    condition     = google_compute_target_http_proxy.this.url_map == google_compute_url_map.redirect[0].id && google_compute_url_map.redirect[0].default_url_redirect[0].https_redirect
    error_message = "With a certificate, port 80 must redirect."
  }

  assert {
    condition     = google_compute_global_forwarding_rule.https[0].port_range == "443" && google_compute_ssl_policy.this[0].min_tls_version == "TLS_1_2"
    error_message = "Port 443 must serve TLS 1.2 or later."
  }
}
