mock_provider "google" {}

variables {
  project           = "acme-prod"
  name              = "ci"
  region            = "us-central1"
  runner_cloud_init = "#cloud-config\n"
  proxy_cloud_init  = "#cloud-config\n"
}

run "malformed_values" {
  command = plan

  variables {
    project                = "123456"
    name                   = "CI"
    region                 = "us-central1-a"
    runner_cloud_init      = "runner.yaml"
    proxy_cloud_init       = ""
    runner_metadata        = { user-data = "" }
    proxy_metadata         = { user-data = "" }
    runner                 = { ports = { service = 0 } }
    proxy                  = { ports = { https = 65536 } }
    connections            = { draining_sec = 3601 }
    external_load_balancer = { certificate_id = "projects/acme-prod/global/sslCertificates/ci" }
  }

  expect_failures = [
    var.project, var.name, var.region, var.runner_cloud_init, var.proxy_cloud_init, var.runner_metadata,
    var.proxy_metadata, var.runner, var.proxy, var.connections, var.external_load_balancer,
  ]
}

run "wildcard_domain_and_no_logs" {
  command = plan

  variables {
    connections            = { log_sample_rate = 0 }
    external_load_balancer = { certificate_id = "projects/acme-prod/locations/global/certificates/ci", domain = "*.example.com" }
  }

  expect_failures = [var.connections, var.external_load_balancer]
}

run "no_load_balancer" {
  command = plan

  variables {
    internal_load_balancer = null
  }

  expect_failures = [var.internal_load_balancer]
}

run "range_given_as_address" {
  command = plan

  variables {
    internal_load_balancer = { address = "10.0.0.0/24" }
  }

  expect_failures = [var.internal_load_balancer]
}

run "existing_network_with_no_proxy_only_subnet" {
  command = plan

  variables {
    network = {
      id            = "projects/acme-host/global/networks/shared"
      subnetwork_id = "projects/acme-host/regions/us-central1/subnetworks/apps"
    }
  }

  expect_failures = [var.proxy_only_cidr]
}
