mock_provider "google" {
  mock_resource "google_compute_address" {
    defaults = { address = "10.0.0.100" }
  }

  mock_resource "google_service_account" {
    defaults = { email = "nodes@acme-prod.iam.gserviceaccount.com" }
  }
}

variables {
  project    = "acme-prod"
  name       = "demo"
  zone       = "us-central1-a"
  kubernetes = { version = "1.34.3" }
}

run "defaults" {
  assert {
    condition     = [for group in [module.masters, module.workers] : "${group.manager.base_instance_name} ${group.template.name_prefix} ${group.manager.zone} ${group.manager.target_size}"] == ["demo-masters demo-masters- us-central1-a 3", "demo-workers demo-workers- us-central1-a 2"]
    error_message = "There must be three masters and two workers in the zone, each role under its own names."
  }

  assert {
    condition     = module.masters.autoscaling_policy == null && module.workers.autoscaling_policy == null && length(module.ingress) == 0
    error_message = "Sizes must be fixed, and nothing public."
  }

  assert {
    condition     = alltrue([for group in [module.masters, module.workers] : group.template.disk[0].disk_size_gb == 30 && length(group.template.network_interface[0].access_config) == 0 && group.template.shielded_instance_config[0].enable_secure_boot])
    error_message = "Nodes must be private Shielded VMs with 30 GB disks."
  }

  assert {
    condition     = module.masters.manager.update_policy[0].replacement_method == "RECREATE" && module.masters.manager.update_policy[0].max_unavailable_fixed == 1 && one(module.masters.manager.stateful_disk).device_name == "data" && length(module.masters.manager.stateful_internal_ip) == 1
    error_message = "Masters must be recreated one at a time, keeping their disk and address."
  }

  assert {
    condition     = module.workers.manager.update_policy[0].max_unavailable_fixed == 0 && module.workers.manager.update_policy[0].max_surge_fixed == 1
    error_message = "Workers must roll without losing capacity."
  }

  assert {
    condition     = alltrue([for group in [module.masters, module.workers] : group.health_check.port == 10270 && group.manager.auto_healing_policies[0].initial_delay_sec == 900])
    error_message = "Autohealing must ask the node endpoint, never the API, and allow 15 minutes."
  }

  assert {
    condition     = module.api_health_check.check.protocol == "HTTPS" && module.api_health_check.check.path == "/readyz" && one(google_compute_region_backend_service.api.backend).balancing_mode == "CONNECTION" && one(google_compute_region_backend_service.api.backend).group == module.masters.instance_group
    error_message = "The load balancer must hold only the masters, and check /readyz."
  }

  assert {
    condition     = google_compute_forwarding_rule.api.load_balancing_scheme == "INTERNAL" && google_compute_forwarding_rule.api.ports == toset(["6443"]) && output.api_endpoint == "https://10.0.0.100:6443"
    error_message = "The API must be on a reserved internal address."
  }

  assert {
    condition     = alltrue([for text in ["ROLE='master'", "v1.34.3", "STATE_DEVICE='/dev/disk/by-id/google-data'", "ENDPOINT_ADDRESS='10.0.0.100'", "zones/us-central1-a/instanceGroupManagers/demo-masters"] : strcontains(module.masters.template.metadata.user-data, text)]) && strcontains(module.workers.template.metadata.user-data, "ROLE='worker'")
    error_message = "Each role must get its bootstrap."
  }

  assert {
    condition     = keys(output.subnetwork_ids) == ["masters", "workers"] && keys(output.bucket_names) == ["cluster", "join"]
    error_message = "A new network must have a subnet for each role, and the cluster two buckets."
  }

  assert {
    condition     = alltrue([for bucket in google_storage_bucket.this : bucket.public_access_prevention == "enforced" && bucket.uniform_bucket_level_access && bucket.versioning[0].enabled]) && !google_storage_bucket.this["cluster"].force_destroy
    error_message = "Buckets must be private and versioned, and the keys safe from a destroy."
  }

  assert {
    condition     = { for key, grant in google_storage_bucket_iam_member.this : key => grant.role } == { cluster-masters = "roles/storage.objectUser", join-masters = "roles/storage.objectUser", join-workers = "roles/storage.objectViewer" }
    error_message = "Workers may read the join bucket, and nothing else."
  }

  assert {
    condition     = { for key, binding in google_storage_bucket_iam_binding.no_viewers : key => length(binding.members) if binding.role == "roles/storage.legacyObjectReader" } == { cluster = 0, join = 0 }
    error_message = "The project's Viewers must read neither the keys nor the join token."
  }

  assert {
    condition     = module.worker_account.roles == toset(["roles/logging.logWriter", "roles/monitoring.metricWriter"]) && alltrue([for permission in google_project_iam_custom_role.inventory.permissions : can(regex("\\.(get|list)$", permission))])
    error_message = "Project-wide rights must be limited to telemetry and reading the inventory."
  }

  assert {
    condition     = toset(flatten(values(output.firewall_rules)[*].source_ranges)) == toset(["35.191.0.0/16", "130.211.0.0/22", "35.235.240.0/20"]) && output.firewall_rules.demo-etcd.source_tags == tolist(["demo-masters"])
    error_message = "Only probes and IAP may come from outside, and only masters reach etcd."
  }
}

run "everything" {
  variables {
    os_user           = "ops"
    image             = "projects/acme-prod/global/images/node-v2"
    network_tags      = ["k8s"]
    subnet_cidrs      = { api = "10.0.1.0/28" }
    masters           = { size = 5, machine_type = "n2-standard-4", service_account_roles = ["roles/dns.reader"] }
    workers           = { machine_type = "n2-standard-8", image = "projects/acme-prod/global/images/gpu-v1", zones = ["us-central1-a", "us-central1-b"], autoscaling = { min = 2, max = 9 } }
    api               = { extra_ports = [8443], client_ranges = ["10.8.0.0/16"] }
    ingress           = {}
    storage           = { shared_bucket = true, kms_key_id = "projects/p/locations/us-central1/keyRings/r/cryptoKeys/k" }
    generated_secrets = { ssn-keystore = {}, endpoint-keystore = {} }
  }

  assert {
    condition     = [for group in [module.masters, module.workers] : "${group.template.machine_type} ${basename(group.template.disk[0].source_image)}"] == ["n2-standard-4 node-v2", "n2-standard-8 gpu-v1"] && contains(module.workers.template.tags, "k8s")
    error_message = "Each role must have its own machine type and image, and the shared tags."
  }

  assert {
    condition     = module.masters.manager.target_size == 5 && module.workers.autoscaling_policy.max_replicas == 9 && strcontains(module.masters.template.metadata.user-data, "regions/us-central1/instanceGroupManagers/demo-workers")
    error_message = "Only workers autoscale, and masters must look for them in the region."
  }

  assert {
    condition     = google_compute_forwarding_rule.api.ports == toset(["6443", "8443"]) && output.firewall_rules.demo-api.source_ranges == tolist(["10.8.0.0/16"]) && length(output.subnetwork_ids) == 3
    error_message = "The API must serve the extra port to its clients, from a third subnet."
  }

  assert {
    condition     = one(module.workers.manager.named_port).port == 30080 && module.ingress[0].health_check.port == 10270 && module.ingress[0].backend_service.port_name == "ingress"
    error_message = "The HTTP load balancer must serve the node port, and check the nodes."
  }

  assert {
    condition     = google_storage_bucket_iam_member.this["shared-workers"].role == "roles/storage.objectUser" && alltrue([for bucket in google_storage_bucket.this : length(bucket.encryption) == 1])
    error_message = "Nodes must share a bucket, and every bucket use the key."
  }

  assert {
    condition     = contains(module.master_account.roles, "roles/dns.reader") && !contains(module.worker_account.roles, "roles/dns.reader")
    error_message = "Extra roles must go to one role only."
  }

  assert {
    condition     = length(output.secret_ids) == 2 && var.generated_secrets.ssn-keystore.length == 16 && alltrue([for version in google_secret_manager_secret_version.generated : version.secret_data == null && version.secret_data_wo_version == 1])
    error_message = "Two 16-character passwords must be written, and kept out of state."
  }

  assert {
    condition     = yamldecode(module.masters.template.metadata.user-data).user.name == "ops"
    error_message = "The login user must be the caller's."
  }
}

run "existing_network" {
  variables {
    network = {
      id                   = "projects/host/global/networks/shared"
      subnetwork_id        = "projects/host/regions/us-central1/subnetworks/control"
      worker_subnetwork_id = "projects/host/regions/us-central1/subnetworks/nodes"
    }
    ingress = { health_path = "/ready" }
    iap_ssh = false
  }

  assert {
    condition     = [for id in [module.masters.template.network_interface[0].subnetwork, module.workers.template.network_interface[0].subnetwork, google_compute_address.api.subnetwork] : basename(id)] == ["control", "nodes", "control"] && output.network_id == var.network.id
    error_message = "Each role must be in its own existing subnet."
  }

  assert {
    condition     = module.ingress[0].health_check.port == 30080 && !contains(keys(output.firewall_rules), "demo-iap-ssh")
    error_message = "health_path must check the node port, and SSH be optional."
  }
}
