mock_provider "google" {}

variables {
  project     = "acme-prod"
  name        = "web"
  target_tags = ["web"]
  vpc         = { id = "projects/acme-host/global/networks/shared", project = "acme-host", manage_firewall = true }
}

run "global_https" {
  command = plan

  variables {
    check         = { protocol = "HTTPS", port = 5000, path = "/_health" }
    serving_ports = [8080, 5000]
  }

  assert {
    condition     = google_compute_health_check.this[0].https_health_check[0].request_path == "/_health" && length(google_compute_health_check.this[0].http_health_check) == 0
    error_message = "The check must speak only its own protocol."
  }

  assert {
    condition = alltrue([for rule in values(output.firewall_rules) : (
      rule.source_ranges == tolist(["35.191.0.0/16", "130.211.0.0/22"]) && rule.target_tags == var.target_tags && rule.allow.tcp == tolist(["5000", "8080"])
    )])
    error_message = "Only Google's probers may come in, to these instances and ports."
  }
}

run "regional_ssl" {
  command = plan

  variables {
    region = "us-central1"
    check  = { protocol = "SSL", port = 8443 }
  }

  assert {
    condition     = google_compute_region_health_check.this[0].ssl_health_check[0].port == 8443 && length(google_compute_health_check.this) == 0
    error_message = "A region must give a regional check."
  }
}
