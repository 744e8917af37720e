mock_provider "google" {}

variables {
  name = "web"
  vpc  = { id = "projects/acme-host/global/networks/shared", project = "acme-host", manage_firewall = true }
  rules = {
    nobody = { description = "", target_tags = ["web"], allow = { tcp = [80] } }
    out    = { description = "", target_tags = ["web"], destination_ranges = ["10.0.0.0/8"], allow = { udp = [] }, priority = 999, logged = true }
  }
  iap_ssh_tags = ["web"]
}

run "managed" {
  command = plan

  assert {
    condition     = keys(google_compute_firewall.this) == ["iap-ssh", "out"]
    error_message = "A rule with no source must be left out, or it would admit everybody."
  }

  assert {
    condition = alltrue([for rule in [google_compute_firewall.this["iap-ssh"]] : (
      rule.project == "acme-host" && rule.direction == "INGRESS" && rule.source_ranges == toset(["35.235.240.0/20"]) && rule.target_tags == toset(["web"])
    )])
    error_message = "SSH must be admitted only from IAP, by a rule in the host project."
  }

  assert {
    condition     = alltrue([for rule in [google_compute_firewall.this["out"]] : rule.direction == "EGRESS" && rule.priority == 999 && length(rule.log_config) == 1])
    error_message = "A rule with destinations must be for egress, with its priority and logging."
  }
}

run "managed_elsewhere" {
  command = plan

  variables {
    vpc = { id = "projects/acme-host/global/networks/shared", project = "acme-host", manage_firewall = false }
  }

  assert {
    condition     = length(google_compute_firewall.this) == 0 && keys(output.rules) == ["web-iap-ssh", "web-out"]
    error_message = "Rules must be listed but not written."
  }
}
