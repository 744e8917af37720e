mock_provider "google" {}

variables {
  project     = "acme-prod"
  name        = "web"
  target_tags = ["web"]
  vpc         = { id = "projects/acme-host/global/networks/shared", project = "acme-host", manage_firewall = true }
}

run "unknown_protocol" {
  command = plan

  variables {
    check = { port = 80, protocol = "UDP" }
  }

  expect_failures = [var.check]
}

run "port_out_of_range" {
  command = plan

  variables {
    check = { port = 0 }
  }

  expect_failures = [var.check]
}

run "relative_path" {
  command = plan

  variables {
    check = { port = 80, path = "healthz" }
  }

  expect_failures = [var.check]
}

run "timeout_beyond_interval" {
  command = plan

  variables {
    check = { port = 80, timeout_sec = 6 }
  }

  expect_failures = [var.check]
}

run "threshold_out_of_range" {
  command = plan

  variables {
    check = { port = 80, unhealthy_threshold = 11 }
  }

  expect_failures = [var.check]
}
