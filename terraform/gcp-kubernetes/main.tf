locals {
  region      = replace(var.zone, "/-[a-z]$/", "")
  group_names = { masters = "${var.name}-masters", workers = "${var.name}-workers" }

  # Built from names, since the groups depend on the templates that hold these.
  compute_url     = "https://compute.googleapis.com/compute/v1/projects/${var.project}"
  worker_location = var.workers.zones == null ? "zones/${var.zone}" : "regions/${local.region}"

  # Two minutes of failure before a repair; a first boot installs packages and may queue behind other masters.
  node_health_check = merge(module.bootstrap.health, {
    interval_sec        = 15
    timeout_sec         = 10
    unhealthy_threshold = 8
    initial_delay_sec   = 900
  })
}

module "bootstrap" {
  source = "../modules/kubeadm-node"

  name            = var.name
  kubernetes      = var.kubernetes
  mirrors         = var.mirrors
  os_user         = var.os_user
  node_cidrs      = var.network == null ? compact(values(var.subnet_cidrs)) : []
  endpoint        = { host = "api.${var.name}.internal", address = google_compute_address.api.address }
  state_device    = "/dev/disk/by-id/google-data"
  startup_scripts = { master = var.masters.startup_script, worker = var.workers.startup_script }

  stores = {
    masters_url = "https://storage.googleapis.com/${google_storage_bucket.this["cluster"].name}"
    workers_url = "https://storage.googleapis.com/${google_storage_bucket.this["join"].name}"
  }

  cloud = {
    adapter = "gcp"
    settings = {
      METADATA_URL     = "http://169.254.169.254"
      MASTER_GROUP_URL = "${local.compute_url}/zones/${var.zone}/instanceGroupManagers/${local.group_names.masters}"
      WORKER_GROUP_URL = "${local.compute_url}/${local.worker_location}/instanceGroupManagers/${local.group_names.workers}"
    }
  }
}

# Zonal, because a regional stateful group updates an instance in every zone at once, which loses quorum.
module "masters" {
  source = "../modules/gcp-instance-group"

  project      = var.project
  name         = local.group_names.masters
  region       = local.region
  zone         = var.zone
  size         = var.masters.size
  health_check = local.node_health_check
  stateful     = { disk_size_gb = var.masters.state_disk_size_gb, disk_type = var.masters.state_disk_type }

  vpc                   = module.network.vpc
  subnetwork_id         = module.network.subnetwork_ids.masters
  tags                  = var.network_tags
  service_account_email = module.master_account.email
  image                 = coalesce(var.masters.image, var.image)
  machine_type          = var.masters.machine_type
  boot_disk             = var.boot_disk
  labels                = var.labels
  metadata              = { user-data = module.bootstrap.cloud_config.master }

  depends_on = [
    module.firewall,
    google_project_iam_member.inventory,
    google_storage_bucket_iam_binding.no_viewers,
    google_storage_bucket_iam_member.this,
  ]
}

module "workers" {
  source = "../modules/gcp-instance-group"

  project      = var.project
  name         = local.group_names.workers
  region       = local.region
  zone         = var.workers.zones == null ? var.zone : null
  zones        = var.workers.zones
  size         = var.workers.size
  autoscaling  = var.workers.autoscaling
  rollout      = var.workers.rollout
  health_check = local.node_health_check
  named_ports  = { for ingress in var.ingress[*] : "ingress" => ingress.node_port }

  vpc                   = module.network.vpc
  subnetwork_id         = module.network.subnetwork_ids.workers
  tags                  = var.network_tags
  service_account_email = module.worker_account.email
  image                 = coalesce(var.workers.image, var.image)
  machine_type          = var.workers.machine_type
  boot_disk             = var.boot_disk
  spot                  = var.workers.spot
  labels                = var.labels
  metadata              = { user-data = module.bootstrap.cloud_config.worker }

  depends_on = [module.firewall, google_storage_bucket_iam_member.this]
}
