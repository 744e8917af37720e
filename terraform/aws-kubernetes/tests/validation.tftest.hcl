# Each run breaks one rule of every variable that it sets, since each start of the provider is costly.
mock_provider "aws" {}

variables {
  name       = "demo"
  image_id   = "ami-0123456789abcdef0"
  kubernetes = { version = "1.34.3" }
}

run "first_rules" {
  command = plan

  variables {
    name               = "Demo"
    image_id           = "ubuntu"
    tags               = { Name = "mine" }
    storage            = { history_days = 0 }
    masters            = { size = 4 }
    workers            = { size = -1 }
    root_volume        = { size_gb = 8 }
    ssh                = { key_name = "ops", client_ranges = ["everyone"] }
    network            = { id = "vpc-1", subnet_ids = ["subnet-1"] }
    new_network        = { cidr = "10.0.0.0/24" }
    node_to_node_ports = { icmp = ["1"] }
    listeners          = { api = { port = 443, node_port = 32433 } }
  }

  expect_failures = [var.name, var.image_id, var.tags, var.storage, var.masters, var.workers, var.root_volume, var.ssh, var.network, var.new_network, var.node_to_node_ports, var.listeners]
}

run "second_rules" {
  command = plan

  variables {
    name        = "internal-demo"
    storage     = { kms_key_arn = "alias/mine" }
    masters     = { instance_type = "t3.micro" }
    workers     = { surge_percent = 0 }
    new_network = { zones = ["us-east-1a"] }
    api         = { client_ranges = ["10.0.0.1"] }
    listeners   = { web = { port = 443, node_port = 70000 } }
  }

  expect_failures = [var.name, var.storage, var.masters, var.workers, var.new_network, var.api, var.listeners]
}

run "third_rules" {
  command = plan

  variables {
    masters   = { startup_script = format("%3001s", "") }
    workers   = { startup_script = format("%8001s", "") }
    network   = { id = "vpc-1", subnet_ids = ["subnet-1", "subnet-2"] }
    api       = { public = true }
    listeners = { web = { port = 6443, node_port = 32433 } }
  }

  expect_failures = [var.masters, var.workers, var.api, var.listeners]
}

run "listener_health" {
  command = plan

  variables {
    listeners = { web = { port = 443, node_port = 32433, health_path = "ready" } }
  }

  expect_failures = [var.listeners]
}

run "listener_clients" {
  command = plan

  variables {
    listeners = { web = { port = 443, node_port = 32433, client_ranges = ["all"] } }
  }

  expect_failures = [var.listeners]
}
