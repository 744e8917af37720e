terraform {
  required_providers {
    google = { source = "hashicorp/google" }
  }
}

variable "release" {
  type = string
}

# A new release replaces tom under the same name, and leaves rex alone.
resource "google_compute_instance" "pet" {
  for_each                = { rex = "v1", tom = var.release }
  name                    = each.key
  machine_type            = "e2-small"
  metadata_startup_script = "serve --port 8080 --release ${each.value}"

  boot_disk {
    source = "projects/demo/zones/us-central1-a/disks/${each.key}"
  }

  network_interface {
    network = "projects/demo/global/networks/main"
  }
}

resource "google_compute_instance_group" "by_link" {
  name      = "by-link"
  instances = [for vm in google_compute_instance.pet : vm.self_link]
}

resource "google_compute_instance_group" "by_membership" {
  name = "by-membership"
}

resource "google_compute_instance_group_membership" "pet" {
  for_each       = google_compute_instance.pet
  instance_group = google_compute_instance_group.by_membership.name
  instance       = each.value.name
}

resource "google_compute_network_endpoint_group" "pets" {
  for_each     = toset(["one-by-one", "together"])
  name         = each.key
  network      = "projects/demo/global/networks/main"
  default_port = 8080
}

resource "google_compute_network_endpoint" "pet" {
  for_each               = google_compute_instance.pet
  network_endpoint_group = google_compute_network_endpoint_group.pets["one-by-one"].name
  instance               = each.value.name
  ip_address             = each.key == "rex" ? "10.128.0.2" : "10.128.0.3"
  port                   = 8080
}

resource "google_compute_network_endpoints" "pets" {
  network_endpoint_group = google_compute_network_endpoint_group.pets["together"].id

  dynamic "network_endpoints" {
    for_each = google_compute_instance.pet
    content {
      instance   = network_endpoints.value.name
      ip_address = network_endpoints.key == "rex" ? "10.128.0.2" : "10.128.0.3"
      port       = 8080
    }
  }
}

# The fix that the gate suggests.
resource "google_compute_instance_group" "triggered" {
  name = "triggered"
}

resource "google_compute_instance_group_membership" "triggered" {
  for_each       = google_compute_instance.pet
  instance_group = google_compute_instance_group.triggered.name
  instance       = each.value.name

  lifecycle {
    replace_triggered_by = [google_compute_instance.pet[each.key].instance_id]
  }
}
