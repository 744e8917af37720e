resource "google_container_cluster" "this" {
  project             = var.project
  name                = var.name
  description         = var.description
  location            = local.location
  resource_labels     = var.labels
  deletion_protection = var.deletion_protection

  # The provider adds a zonal cluster's own zone, and refuses a list that already has it.
  node_locations = var.zones == null ? null : [for zone in var.zones : zone if zone != var.zone]

  # GKE insists on a first pool. Without these settings it would run as the project's default account,
  # which organisation policies often forbid.
  initial_node_count       = 1
  remove_default_node_pool = true

  node_config {
    service_account = module.service_account.email
    tags            = concat([local.node_tag], var.all_nodes.network_tags)

    shielded_instance_config {
      enable_secure_boot = true
    }
  }

  # Network

  network                   = module.network.vpc.id
  subnetwork                = module.network.subnetwork_ids.nodes
  networking_mode           = "VPC_NATIVE"
  datapath_provider         = var.pod_network.dataplane_v2 ? "ADVANCED_DATAPATH" : "LEGACY_DATAPATH"
  default_max_pods_per_node = var.pod_network.max_pods_per_node

  ip_allocation_policy {
    cluster_secondary_range_name  = var.network == null ? "pods" : var.network.pods_range_name
    services_secondary_range_name = var.network == null ? "services" : var.network.services_range_name
  }

  default_snat_status {
    disabled = !var.pod_network.default_snat
  }

  network_policy {
    enabled  = var.pod_network.calico
    provider = var.pod_network.calico ? "CALICO" : null
  }

  dynamic "dns_config" {
    for_each = var.cloud_dns[*]

    content {
      cluster_dns        = "CLOUD_DNS"
      cluster_dns_scope  = dns_config.value.vpc_domain == null ? "CLUSTER_SCOPE" : "VPC_SCOPE"
      cluster_dns_domain = dns_config.value.vpc_domain
    }
  }

  # Access to the control plane

  private_cluster_config {
    enable_private_nodes    = var.private_nodes
    enable_private_endpoint = var.control_plane.private_only
    master_ipv4_cidr_block  = var.control_plane.cidr

    master_global_access_config {
      enabled = var.control_plane.global_access
    }
  }

  master_authorized_networks_config {
    gcp_public_cidrs_access_enabled = false

    dynamic "cidr_blocks" {
      for_each = var.control_plane.authorized_networks

      content {
        display_name = cidr_blocks.key
        cidr_block   = cidr_blocks.value
      }
    }
  }

  control_plane_endpoints_config {
    dns_endpoint_config {
      allow_external_traffic = var.control_plane.dns_endpoint
    }
  }

  master_auth {
    client_certificate_config {
      issue_client_certificate = var.control_plane.client_certificate
    }
  }

  # Security

  enable_shielded_nodes = var.security.shielded_nodes

  binary_authorization {
    evaluation_mode = var.security.binary_authorization ? "PROJECT_SINGLETON_POLICY_ENFORCE" : "DISABLED"
  }

  database_encryption {
    state    = var.security.secrets_kms_key_id == null ? "DECRYPTED" : "ENCRYPTED"
    key_name = var.security.secrets_kms_key_id
  }

  workload_identity_config {
    workload_pool = var.security.workload_identity ? "${var.project}.svc.id.goog" : ""
  }

  dynamic "authenticator_groups_config" {
    for_each = var.security.rbac_group[*]

    content {
      security_group = authenticator_groups_config.value
    }
  }

  # Upgrades

  min_master_version = var.kubernetes_version

  release_channel {
    channel = var.release_channel == "NONE" ? "UNSPECIFIED" : var.release_channel
  }

  maintenance_policy {
    dynamic "daily_maintenance_window" {
      for_each = var.maintenance.recurring == null ? [1] : []

      content {
        start_time = coalesce(var.maintenance.daily_start, "03:00")
      }
    }

    dynamic "recurring_window" {
      for_each = var.maintenance.recurring[*]

      content {
        start_time = recurring_window.value.start
        end_time   = recurring_window.value.end
        recurrence = recurring_window.value.recurrence
      }
    }

    dynamic "maintenance_exclusion" {
      for_each = var.maintenance.exclusions

      content {
        exclusion_name = maintenance_exclusion.key
        start_time     = maintenance_exclusion.value.start
        end_time       = maintenance_exclusion.value.end

        exclusion_options {
          scope = maintenance_exclusion.value.scope
        }
      }
    }
  }

  notification_config {
    pubsub {
      enabled = var.notification_topic_id != null
      topic   = var.notification_topic_id
    }
  }

  # Add-ons and autoscaling

  addons_config {
    http_load_balancing {
      disabled = !var.addons.http_load_balancing
    }

    horizontal_pod_autoscaling {
      disabled = !var.addons.horizontal_pod_autoscaling
    }

    network_policy_config {
      disabled = !var.pod_network.calico
    }

    dns_cache_config {
      enabled = var.addons.dns_cache
    }

    gcp_filestore_csi_driver_config {
      enabled = var.addons.filestore
    }

    gke_backup_agent_config {
      enabled = var.addons.backup
    }
  }

  vertical_pod_autoscaling {
    enabled = var.addons.vertical_pod_autoscaling
  }

  cluster_autoscaling {
    enabled = var.auto_provisioning != null

    dynamic "resource_limits" {
      for_each = local.auto_provisioning_limits

      content {
        resource_type = resource_limits.key
        minimum       = resource_limits.value.min
        maximum       = resource_limits.value.max
      }
    }

    dynamic "auto_provisioning_defaults" {
      for_each = var.auto_provisioning[*]

      content {
        service_account = module.service_account.email
        oauth_scopes    = var.all_nodes.oauth_scopes

        shielded_instance_config {
          enable_secure_boot = true
        }
      }
    }
  }

  dynamic "node_pool_auto_config" {
    for_each = var.auto_provisioning[*]

    content {
      network_tags {
        tags = concat([local.node_tag], var.all_nodes.network_tags)
      }
    }
  }

  # Observability

  logging_config {
    enable_components = var.observability.logging
  }

  monitoring_config {
    enable_components = var.observability.monitoring

    managed_prometheus {
      enabled = var.observability.managed_prometheus && length(var.observability.monitoring) > 0
    }
  }

  dynamic "resource_usage_export_config" {
    for_each = var.usage_export[*]

    content {
      enable_network_egress_metering       = resource_usage_export_config.value.network_egress
      enable_resource_consumption_metering = resource_usage_export_config.value.consumption

      bigquery_destination {
        dataset_id = resource_usage_export_config.value.dataset_id
      }
    }
  }

  timeouts {
    create = var.timeouts.create
    update = var.timeouts.update
    delete = var.timeouts.delete
  }

  # Once the first pool is gone, the API reports another pool's settings here.
  lifecycle {
    ignore_changes = [node_config]
  }
}
