resource "google_compute_region_instance_group_manager" "this" {
  count = local.regional ? 1 : 0

  project                   = var.project
  name                      = var.name
  region                    = var.region
  distribution_policy_zones = var.zones
  base_instance_name        = var.name
  target_size               = local.target_size

  version {
    instance_template = google_compute_instance_template.this.self_link_unique
  }

  update_policy {
    type                         = "PROACTIVE"
    minimal_action               = "REPLACE"
    replacement_method           = local.rollout.method
    max_surge_fixed              = local.rollout.max_surge
    max_unavailable_fixed        = local.rollout.max_unavailable
    instance_redistribution_type = "PROACTIVE"
  }

  auto_healing_policies {
    health_check      = module.health_check.id
    initial_delay_sec = var.health_check.initial_delay_sec
  }

  instance_lifecycle_policy {
    default_action_on_failure = "REPAIR"
  }

  dynamic "named_port" {
    for_each = var.named_ports

    content {
      name = named_port.key
      port = named_port.value
    }
  }
}

resource "google_compute_region_autoscaler" "this" {
  count = local.regional && var.autoscaling != null ? 1 : 0

  project = var.project
  name    = var.name
  region  = var.region
  target  = google_compute_region_instance_group_manager.this[0].id

  autoscaling_policy {
    min_replicas    = var.autoscaling.min
    max_replicas    = var.autoscaling.max
    cooldown_period = var.autoscaling.cooldown_sec

    cpu_utilization {
      target = var.autoscaling.cpu_target
    }
  }
}
