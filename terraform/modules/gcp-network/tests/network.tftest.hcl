mock_provider "google" {}

variables {
  project = "acme-prod"
  name    = "web"
  region  = "us-central1"
  subnets = { nodes = { cidr = "10.0.0.0/20", secondary_ranges = { pods = "10.4.0.0/14" } } }
}

run "new" {
  command = plan

  variables {
    proxy_only_cidr = "10.0.16.0/23"
  }

  assert {
    condition     = !google_compute_network.this[0].auto_create_subnetworks && google_compute_subnetwork.this["nodes"].private_ip_google_access
    error_message = "A new network must have only its own subnets, which reach Google's APIs privately."
  }

  assert {
    condition     = google_compute_subnetwork.this["nodes"].secondary_ip_range[0].range_name == "pods" && google_compute_subnetwork.proxy_only[0].purpose == "REGIONAL_MANAGED_PROXY"
    error_message = "Secondary ranges and the proxy-only subnet must be created."
  }

  assert {
    condition     = google_compute_router_nat.this[0].source_subnetwork_ip_ranges_to_nat == "ALL_SUBNETWORKS_ALL_IP_RANGES"
    error_message = "Every range must have a way out."
  }
}

run "existing" {
  command = plan

  variables {
    proxy_only_cidr = "10.0.16.0/23"
    existing = {
      id             = "https://www.googleapis.com/compute/v1/projects/acme-host/global/networks/shared"
      subnetwork_ids = { nodes = "https://www.googleapis.com/compute/beta/projects/acme-host/regions/us-central1/subnetworks/apps" }
    }
  }

  assert {
    condition     = length(google_compute_network.this) + length(google_compute_subnetwork.this) + length(google_compute_subnetwork.proxy_only) + length(google_compute_router.this) == 0
    error_message = "An existing network must be left alone."
  }

  assert {
    condition     = output.vpc.project == "acme-host" && output.subnetwork_ids.nodes == "projects/acme-host/regions/us-central1/subnetworks/apps"
    error_message = "Self links must give the host project and plain ids."
  }
}
