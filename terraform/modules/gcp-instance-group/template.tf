resource "google_compute_instance_template" "this" {
  project      = var.project
  name_prefix  = "${var.name}-"
  region       = var.region
  machine_type = var.machine_type
  labels       = var.labels
  tags         = concat([var.name], var.tags)
  metadata     = merge({ block-project-ssh-keys = "TRUE", enable-oslogin = "TRUE" }, var.metadata)

  dynamic "disk" {
    for_each = concat(
      [{ name = "boot", image = var.image, size_gb = var.boot_disk.size_gb, type = var.boot_disk.type }],
      [for data in var.stateful[*] : { name = "data", image = null, size_gb = data.disk_size_gb, type = data.disk_type }],
    )

    content {
      device_name  = disk.value.name
      boot         = disk.value.name == "boot"
      auto_delete  = disk.value.name == "boot"
      source_image = disk.value.image
      disk_size_gb = disk.value.size_gb
      disk_type    = disk.value.type
      labels       = var.labels

      dynamic "disk_encryption_key" {
        for_each = var.boot_disk.kms_key_id[*]

        content {
          kms_key_self_link = disk_encryption_key.value
        }
      }
    }
  }

  network_interface {
    subnetwork = var.subnetwork_id
    nic_type   = var.gvnic ? "GVNIC" : null

    dynamic "access_config" {
      for_each = var.public_ip ? [1] : []

      content {}
    }
  }

  # The account's roles limit access, not scopes.
  service_account {
    email  = var.service_account_email
    scopes = ["https://www.googleapis.com/auth/cloud-platform"]
  }

  shielded_instance_config {
    enable_secure_boot          = var.secure_boot
    enable_vtpm                 = true
    enable_integrity_monitoring = true
  }

  dynamic "scheduling" {
    for_each = var.spot ? [1] : []

    content {
      provisioning_model          = "SPOT"
      preemptible                 = true
      automatic_restart           = false
      instance_termination_action = "STOP"
    }
  }

  # A template cannot be changed, nor deleted while a group uses it.
  lifecycle {
    create_before_destroy = true
  }
}
