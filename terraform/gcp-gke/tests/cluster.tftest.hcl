mock_provider "google" {
  mock_resource "google_container_cluster" {
    defaults = { cluster_ipv4_cidr = "10.64.0.0/14" }
  }

  mock_data "google_compute_subnetwork" {
    defaults = { ip_cidr_range = "10.20.0.0/22" }
  }
}

variables {
  project = "acme-prod"
  name    = "apps"
}

run "regional_defaults" {
  variables {
    region = "us-central1"
  }

  assert {
    condition = alltrue([for cluster in [google_container_cluster.this] : (
      cluster.name == "apps" && cluster.location == "us-central1" && cluster.deletion_protection && cluster.remove_default_node_pool &&
      cluster.release_channel[0].channel == "REGULAR" && cluster.min_master_version == null &&
      cluster.maintenance_policy[0].daily_maintenance_window[0].start_time == "03:00"
    )])
    error_message = "The default must be a protected regional cluster on a channel, with no default pool and a daily window."
  }

  assert {
    condition = alltrue([for cluster in [google_container_cluster.this] : (
      cluster.private_cluster_config[0].enable_private_nodes && cluster.enable_shielded_nodes &&
      length(cluster.master_authorized_networks_config[0].cidr_blocks) == 0 &&
      cluster.control_plane_endpoints_config[0].dns_endpoint_config[0].allow_external_traffic &&
      !cluster.master_auth[0].client_certificate_config[0].issue_client_certificate &&
      output.workload_pool == "acme-prod.svc.id.goog" && cluster.datapath_provider == "ADVANCED_DATAPATH"
    )])
    error_message = "The default must be private and shielded, with Workload Identity, network policy and no address authorised."
  }

  assert {
    condition = (
      module.service_account.roles == toset(["roles/container.defaultNodeServiceAccount", "roles/artifactregistry.reader"]) &&
      google_container_cluster.this.node_config[0].service_account == output.service_account_email
    )
    error_message = "Even the first pool must run as an identity with only the node and registry roles."
  }

  assert {
    condition = (
      length(output.firewall_rules) == 0 && keys(output.instance_groups) == ["default"] &&
      output.api_endpoint == "https://${google_container_cluster.this.endpoint}" && output.ca_certificate != ""
    )
    error_message = "The default has one pool and no extra rules, and gives its endpoint and CA."
  }
}

run "zonal_with_every_option" {
  variables {
    zone                  = "us-central1-a"
    zones                 = ["us-central1-a", "us-central1-b"]
    description           = "Apps"
    labels                = { team = "apps" }
    deletion_protection   = false
    timeouts              = { create = "1h" }
    release_channel       = "STABLE"
    kubernetes_version    = "1.34"
    notification_topic_id = "projects/acme-prod/topics/gke"
    pod_network           = { dataplane_v2 = false, calico = true, max_pods_per_node = 32, default_snat = false }
    cloud_dns             = { vpc_domain = "apps.internal" }
    firewall              = { webhook_ports = [8443, 9443], egress = true, shadow = true }
    observability         = { logging = ["SYSTEM_COMPONENTS", "APISERVER"], monitoring = [] }
    usage_export          = { dataset_id = "usage", network_egress = true }
    auto_provisioning     = { cpu = { max = 64 }, memory_gb = { min = 4, max = 256 }, gpus = { nvidia-l4 = { max = 2 } } }
    addons = {
      http_load_balancing = false, horizontal_pod_autoscaling = false, vertical_pod_autoscaling = true
      dns_cache           = true, filestore = true, backup = true
    }
    control_plane = {
      authorized_networks = { vpn = "10.99.0.0/16" }
      private_only        = true, global_access = true, cidr = "172.16.0.0/28", client_certificate = true
    }
    security = {
      binary_authorization = true
      secrets_kms_key_id   = "projects/keys/locations/us-central1/keyRings/gke/cryptoKeys/apps"
      rbac_group           = "gke-security-groups@example.com"
    }
    maintenance = {
      recurring  = { start = "2027-01-02T00:00:00Z", end = "2027-01-02T12:00:00Z", recurrence = "FREQ=WEEKLY;BYDAY=SA,SU" }
      exclusions = { sale = { start = "2027-11-20T00:00:00Z", end = "2027-12-01T00:00:00Z", scope = "NO_MINOR_UPGRADES" } }
    }
    network = {
      id                  = "projects/acme-host/global/networks/shared"
      subnetwork_id       = "projects/acme-host/regions/us-central1/subnetworks/apps"
      pods_range_name     = "apps-pods"
      services_range_name = "apps-services"
    }
  }

  assert {
    condition = alltrue([for cluster in [google_container_cluster.this] : (
      cluster.location == "us-central1-a" && cluster.node_locations == toset(["us-central1-b"]) && cluster.description == "Apps" &&
      cluster.resource_labels.team == "apps" && !cluster.deletion_protection && cluster.timeouts.create == "1h"
    )])
    error_message = "Location, description, labels, protection and timeouts must be as given."
  }

  assert {
    condition = alltrue([for cluster in [google_container_cluster.this] : (
      cluster.subnetwork == var.network.subnetwork_id && cluster.ip_allocation_policy[0].cluster_secondary_range_name == "apps-pods" &&
      cluster.ip_allocation_policy[0].services_secondary_range_name == "apps-services" && cluster.default_max_pods_per_node == 32 &&
      cluster.default_snat_status[0].disabled && cluster.datapath_provider == "LEGACY_DATAPATH" && cluster.network_policy[0].provider == "CALICO" &&
      cluster.dns_config[0].cluster_dns_scope == "VPC_SCOPE" && cluster.dns_config[0].cluster_dns_domain == "apps.internal"
    )])
    error_message = "The Shared VPC's ranges, the pod network and Cloud DNS must be as given."
  }

  assert {
    condition = alltrue([for cluster in [google_container_cluster.this] : (
      cluster.private_cluster_config[0].enable_private_endpoint && cluster.private_cluster_config[0].master_ipv4_cidr_block == "172.16.0.0/28" &&
      cluster.private_cluster_config[0].master_global_access_config[0].enabled &&
      one(cluster.master_authorized_networks_config[0].cidr_blocks).cidr_block == "10.99.0.0/16" &&
      cluster.master_auth[0].client_certificate_config[0].issue_client_certificate &&
      cluster.binary_authorization[0].evaluation_mode == "PROJECT_SINGLETON_POLICY_ENFORCE" && cluster.database_encryption[0].state == "ENCRYPTED" &&
      cluster.authenticator_groups_config[0].security_group == var.security.rbac_group
    )])
    error_message = "Access to the control plane and the protections must be as given."
  }

  assert {
    condition = alltrue([for cluster in [google_container_cluster.this] : (
      cluster.release_channel[0].channel == "STABLE" && cluster.min_master_version == "1.34" &&
      cluster.maintenance_policy[0].recurring_window[0].recurrence == "FREQ=WEEKLY;BYDAY=SA,SU" &&
      length(cluster.maintenance_policy[0].daily_maintenance_window) == 0 &&
      one(cluster.maintenance_policy[0].maintenance_exclusion).exclusion_options[0].scope == "NO_MINOR_UPGRADES" &&
      cluster.notification_config[0].pubsub[0].enabled
    )])
    error_message = "Channel, version, maintenance and notifications must be as given."
  }

  assert {
    condition = alltrue([for addons in google_container_cluster.this.addons_config : (
      addons.http_load_balancing[0].disabled && addons.horizontal_pod_autoscaling[0].disabled && !addons.network_policy_config[0].disabled &&
      addons.dns_cache_config[0].enabled && addons.gcp_filestore_csi_driver_config[0].enabled && addons.gke_backup_agent_config[0].enabled
    )]) && google_container_cluster.this.vertical_pod_autoscaling[0].enabled
    error_message = "Every add-on must be the opposite of its default."
  }

  assert {
    condition = {
      for limit in google_container_cluster.this.cluster_autoscaling[0].resource_limits : limit.resource_type => [limit.minimum, limit.maximum]
    } == { cpu = [0, 64], memory = [4, 256], nvidia-l4 = [0, 2] }
    error_message = "Auto-provisioning must limit CPU, memory and GPUs."
  }

  assert {
    condition = alltrue([for cluster in [google_container_cluster.this] : (
      contains(cluster.logging_config[0].enable_components, "APISERVER") && !cluster.monitoring_config[0].managed_prometheus[0].enabled &&
      cluster.resource_usage_export_config[0].bigquery_destination[0].dataset_id == "usage" && cluster.resource_usage_export_config[0].enable_network_egress_metering
    )])
    error_message = "Logs, metrics and usage export must be as given."
  }

  assert {
    condition = {
      for name, rule in output.firewall_rules : name => [join(",", concat(rule.source_ranges, rule.destination_ranges)), rule.priority, rule.logged]
      } == {
      apps-webhooks             = ["172.16.0.0/28", 1000, false]
      apps-egress               = ["10.20.0.0/22,10.64.0.0/14,172.16.0.0/28", 1000, false]
      apps-shadow-pods          = ["10.64.0.0/14", 999, true]
      apps-shadow-nodes         = ["10.20.0.0/22", 999, true]
      apps-shadow-control-plane = ["172.16.0.0/28", 999, true]
    }
    error_message = "Webhook, egress and shadow rules must name the cluster's own ranges."
  }
}
