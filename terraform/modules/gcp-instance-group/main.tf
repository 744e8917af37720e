locals {
  regional = var.zone == null

  # The size of an autoscaled group is left out, or every apply would undo the autoscaler's work.
  target_size = var.autoscaling == null ? var.size : null

  # Compute refuses a regional surge below the number of zones.
  default_surge = local.regional ? max(2, try(length(var.zones), 3)) : 1

  # A stateful instance keeps its name and disk, so it must stop before its successor starts.
  rollout = var.stateful != null ? { method = "RECREATE", max_surge = 0, max_unavailable = 1 } : {
    method          = "SUBSTITUTE"
    max_surge       = coalesce(var.rollout.max_surge, local.default_surge)
    max_unavailable = var.rollout.max_unavailable
  }
}

module "health_check" {
  source = "../gcp-health-check"

  project     = var.project
  name        = "${var.name}-autohealing"
  vpc         = var.vpc
  target_tags = [var.name]
  check       = var.health_check
}
