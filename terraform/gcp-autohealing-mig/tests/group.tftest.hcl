mock_provider "google" {}

variables {
  project = "acme-prod"
  name    = "web"
}

run "zonal_defaults" {
  variables {
    zone = "us-central1-a"
  }

  assert {
    condition     = module.group.manager.zone == "us-central1-a" && module.group.manager.target_size == 2 && module.group.template.region == "us-central1"
    error_message = "A zone must give a zonal group of two, in that zone's region."
  }

  assert {
    condition     = module.group.manager.base_instance_name == "web" && module.group.template.name_prefix == "web-"
    error_message = "Names must start with the deployment's."
  }

  assert {
    condition     = module.group.template.machine_type == "e2-small" && endswith(module.group.template.disk[0].source_image, "/family/debian-13")
    error_message = "The default must be a small machine on current Debian."
  }

  assert {
    condition     = module.group.health_check.protocol == "HTTP" && module.group.health_check.port == 12345 && module.group.health_check.path == "/healthz"
    error_message = "The check must ask the sample server."
  }

  assert {
    condition     = module.group.template.metadata.server-script == file("files/sample-server.py") && strcontains(module.group.template.metadata.startup-script, "Restart=always")
    error_message = "The sample server must run under systemd."
  }

  assert {
    condition     = keys(output.firewall_rules) == ["web-autohealing-probes"] && length(module.group.template.network_interface[0].access_config) == 0
    error_message = "Only probes may come in, and instances must have no public address."
  }

  assert {
    condition     = output.load_balancer_address == null && module.group.autoscaling_policy == null && length(module.service_account.roles) == 2
    error_message = "The default has an identity of its own, and no load balancer or autoscaler."
  }
}

run "regional_with_every_option" {
  variables {
    region             = "us-central1"
    zones              = ["us-central1-a", "us-central1-f"]
    port               = 8443
    health_check       = { protocol = "HTTPS", port = 9443, initial_delay_sec = 60 }
    server_script      = "\uFEFF#!/bin/sh\r\necho \"$HOME\" `id`\r\n"
    server_environment = { MOTTO = "say \"$1\" \\ `now`" }
    autoscaling        = { min = 3, max = 9 }
    load_balancer      = { health_path = "/ready" }
    public_ip          = true
    iap_ssh            = true
    client_ranges      = ["10.8.0.0/16"]
    service_account    = { email = "web@acme-prod.iam.gserviceaccount.com" }
    network = {
      id            = "projects/acme-host/global/networks/shared"
      subnetwork_id = "projects/acme-host/regions/us-central1/subnetworks/apps"
    }
  }

  assert {
    condition     = module.group.manager.distribution_policy_zones == var.zones && module.group.autoscaling_policy.max_replicas == 9
    error_message = "A region must give an autoscaled group over the chosen zones."
  }

  assert {
    condition     = module.group.template.metadata.server-script == "#!/bin/sh\necho \"$HOME\" `id`\n"
    error_message = "The script must arrive as written, less what Windows added."
  }

  assert {
    condition     = module.group.template.metadata.server-environment == <<-EOT
      HEALTH_PATH="/healthz"
      HEALTH_PORT="9443"
      MOTTO="say \"\$1\" \\ \`now\`"
      PORT="8443"
      TLS_CERTIFICATE="/opt/server/tls.crt"
      TLS_KEY="/opt/server/tls.key"
    EOT
    error_message = "The environment must be quoted for both sh and systemd, and name the TLS files."
  }

  assert {
    condition     = module.load_balancer[0].backend_service.protocol == "HTTPS" && module.load_balancer[0].health_check.path == "/ready"
    error_message = "The load balancer must speak the server's protocol and use its own path."
  }

  assert {
    condition = { for name, rule in output.firewall_rules : name => join(",", rule.allow.tcp) } == {
      web-autohealing-probes = "9443", web-serving-probes = "9443,8443", web-clients = "8443", web-iap-ssh = "22"
    }
    error_message = "Each source must reach only its ports."
  }

  assert {
    condition = (
      module.group.template.network_interface[0].subnetwork == var.network.subnetwork_id &&
      length(module.group.template.network_interface[0].access_config) == 1 &&
      module.group.template.service_account[0].email == var.service_account.email
    )
    error_message = "Instances must use the given subnet and identity, and get a public address."
  }
}
