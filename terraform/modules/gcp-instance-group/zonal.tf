resource "google_compute_instance_group_manager" "this" {
  count = local.regional ? 0 : 1

  project            = var.project
  name               = var.name
  zone               = var.zone
  base_instance_name = var.name
  target_size        = local.target_size

  version {
    instance_template = google_compute_instance_template.this.self_link_unique
  }

  update_policy {
    type                  = "PROACTIVE"
    minimal_action        = "REPLACE"
    replacement_method    = local.rollout.method
    max_surge_fixed       = local.rollout.max_surge
    max_unavailable_fixed = local.rollout.max_unavailable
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

  dynamic "stateful_disk" {
    for_each = var.stateful[*]

    content {
      device_name = "data"
      delete_rule = "ON_PERMANENT_INSTANCE_DELETION"
    }
  }

  dynamic "stateful_internal_ip" {
    for_each = var.stateful[*]

    content {
      interface_name = "nic0"
      delete_rule    = "ON_PERMANENT_INSTANCE_DELETION"
    }
  }
}

resource "google_compute_autoscaler" "this" {
  count = !local.regional && var.autoscaling != null ? 1 : 0

  project = var.project
  name    = var.name
  zone    = var.zone
  target  = google_compute_instance_group_manager.this[0].id

  autoscaling_policy {
    min_replicas    = var.autoscaling.min
    max_replicas    = var.autoscaling.max
    cooldown_period = var.autoscaling.cooldown_sec

    cpu_utilization {
      target = var.autoscaling.cpu_target
    }
  }
}
