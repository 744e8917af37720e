mock_provider "google" {}

variables {
  project           = "acme-prod"
  name              = "ci"
  region            = "us-central1"
  runner_cloud_init = "\uFEFF#cloud-config\r\nruncmd: [runner]\r\n"
  proxy_cloud_init  = "#cloud-config\nruncmd: [proxy]\n"
}

run "defaults" {
  assert {
    condition = alltrue([
      for tier in [module.runner, module.proxy] :
      tier.manager.region == "us-central1" && endswith(tier.template.disk[0].source_image, "/cos-stable") &&
      tier.template.network_interface[0].nic_type == "GVNIC" && length(tier.template.network_interface[0].access_config) == 0 &&
      tier.template.shielded_instance_config[0].enable_secure_boot && tier.template.metadata.block-project-ssh-keys == "TRUE"
    ])
    error_message = "Both tiers must be regional, private, shielded COS with gVNIC and no project SSH keys."
  }

  assert {
    condition     = module.runner.template.metadata.user-data == "#cloud-config\nruncmd: [runner]\n" && module.proxy.template.metadata.user-data == var.proxy_cloud_init
    error_message = "Each tier must get its own cloud-init, less what Windows added."
  }

  assert {
    condition     = output.service_account_emails.runner != output.service_account_emails.proxy
    error_message = "Each tier must have its own identity."
  }

  assert {
    condition = [
      for policy in [module.runner.autoscaling_policy, module.proxy.autoscaling_policy] :
      [policy.min_replicas, policy.max_replicas, policy.cpu_utilization[0].target, length(policy.load_balancing_utilization)]
    ] == [[1, 2, 0.7, 0], [2, 5, 0.7, 0]]
    error_message = "The runner must scale from 1 to 2 and the proxy from 2 to 5, on CPU alone."
  }

  assert {
    condition     = module.proxy.template.metadata.runner-group == "projects/${var.project}/regions/us-central1/instanceGroupManagers/${module.runner.manager.name}"
    error_message = "Proxies must be told the runners' group."
  }

  assert {
    condition = [
      for tier in [module.runner, module.proxy] :
      [tier.health_check.protocol, tier.health_check.port, tier.health_check.path, tier.health_check.interval_sec, tier.health_check.unhealthy_threshold, tier.manager.auto_healing_policies[0].initial_delay_sec]
    ] == [["HTTP", 9091, "/_health", 20, 6, 120], ["HTTPS", 5000, "/_health", 10, 6, 120]]
    error_message = "Both tiers must heal on their health ports."
  }

  assert {
    condition = alltrue([
      for policy in [module.runner.manager.update_policy[0], module.proxy.manager.update_policy[0]] :
      policy.type == "PROACTIVE" && policy.max_surge_fixed == 3 && policy.max_unavailable_fixed == 0
    ])
    error_message = "Both tiers must roll by themselves without losing capacity."
  }

  assert {
    condition = {
      for name, rule in output.firewall_rules :
      name => "${join(",", concat(rule.source_ranges, rule.source_tags))} > ${join(",", rule.target_tags)}:${join(",", sort(rule.allow.tcp))}"
      } == {
      ci-runner-autohealing-probes = "35.191.0.0/16,130.211.0.0/22 > ci-runner:9091"
      ci-proxy-autohealing-probes  = "35.191.0.0/16,130.211.0.0/22 > ci-proxy:5000"
      ci-internal-probes           = "35.191.0.0/16,130.211.0.0/22 > ci-proxy:8443"
      ci-internal-to-proxy         = "10.0.16.0/23 > ci-proxy:8443"
      ci-proxy-to-runner           = "ci-proxy > ci-runner:8080,9091"
      ci-runner-to-proxy           = "ci-runner > ci-proxy:5000,8080,8443"
    }
    error_message = "Only probes, the load balancer and the other tier may come in."
  }

  assert {
    condition = (
      google_compute_region_backend_service.internal[0].load_balancing_scheme == "INTERNAL_MANAGED" &&
      google_compute_region_backend_service.internal[0].protocol == "TCP" &&
      one(google_compute_region_backend_service.internal[0].backend).group == module.proxy.instance_group &&
      module.internal_health_check[0].check.protocol == "SSL" &&
      google_compute_forwarding_rule.internal[0].port_range == "443" &&
      google_compute_forwarding_rule.internal[0].ip_address == output.internal_address &&
      output.external_address == null
    )
    error_message = "By default there must be only an internal TCP proxy on 443, with a reserved address and an SSL check."
  }
}

run "shared_vpc_with_chosen_zones" {
  variables {
    zones           = ["us-central1-b"]
    labels          = { team = "build" }
    iap_ssh         = true
    proxy_only_cidr = "10.9.0.0/24"
    runner          = { boot_disk = { kms_key_id = "projects/keys/locations/us-central1/keyRings/disks/cryptoKeys/ci" }, ports = { health = 9000 } }
    network = {
      id            = "projects/acme-host/global/networks/shared"
      subnetwork_id = "projects/acme-host/regions/us-central1/subnetworks/apps"
    }
  }

  assert {
    condition     = module.runner.manager.distribution_policy_zones == var.zones && module.proxy.manager.update_policy[0].max_surge_fixed == 2
    error_message = "The groups must use the chosen zones, and surge by at least two."
  }

  assert {
    condition     = module.runner.template.disk[0].disk_encryption_key[0].kms_key_self_link == var.runner.boot_disk.kms_key_id && module.runner.health_check.port == 9000
    error_message = "A tier must use its own key and ports."
  }

  assert {
    condition     = module.proxy.template.labels == tomap({ team = "build", tier = "proxy" }) && module.proxy.template.network_interface[0].subnetwork == var.network.subnetwork_id
    error_message = "Instances must be labelled, and in the host project's subnet."
  }

  assert {
    condition     = output.firewall_rules.ci-internal-to-proxy.source_ranges[0] == "10.9.0.0/24" && toset(output.firewall_rules.ci-iap-ssh.target_tags) == toset(["ci-runner", "ci-proxy"])
    error_message = "The rules must admit the existing proxy-only subnet, and IAP to both tiers."
  }
}
