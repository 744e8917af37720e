mock_provider "google" {}

variables {
  name = "web"
  vpc  = { id = "projects/acme-host/global/networks/shared", project = "acme-host", manage_firewall = true }
}

run "no_target" {
  command = plan

  variables {
    rules = { web = { description = "", target_tags = [], source_tags = ["proxy"], allow = { tcp = [] } } }
  }

  expect_failures = [var.rules]
}

run "address_with_no_prefix" {
  command = plan

  variables {
    rules = { web = { description = "", target_tags = ["web"], source_ranges = ["10.0.0.1"], allow = { tcp = [] } } }
  }

  expect_failures = [var.rules]
}
