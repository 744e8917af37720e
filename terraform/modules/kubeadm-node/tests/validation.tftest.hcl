variables {
  name     = "demo"
  cloud    = { adapter = "gcp", settings = {} }
  stores   = { masters_url = "https://storage.example.com/masters", workers_url = "https://storage.example.com/workers" }
  endpoint = { host = "api.demo.internal" }

  node_cidrs = ["10.0.0.0/20"]

  kubernetes = {
    version          = "1.34.3"
    pod_cidr         = "10.244.0.0/16"
    service_cidr     = "10.96.0.0/12"
    certificate_sans = ["k8s.example.com", "10.0.0.9"]
    api_server_args  = { oidc-client-id = "demo" }
    cni_manifest_url = "https://example.com/cni.yaml"
    manifest_urls    = []
    helm_version     = ""
  }
}

run "valid" {
  command = plan

  assert {
    condition     = alltrue([for text in values(output.cloud_config) : startswith(text, "#cloud-config\n")])
    error_message = "Each role must get a cloud-init document."
  }

  assert {
    condition     = strcontains(output.cloud_config.master, "found_cluster") && !strcontains(output.cloud_config.worker, "found_cluster")
    error_message = "Only masters may carry the election."
  }
}

run "version_with_a_v" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { version = "v1.34.3" })
  }

  expect_failures = [var.kubernetes]
}

run "version_too_old" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { version = "1.30.9" })
  }

  expect_failures = [var.kubernetes]
}

run "pod_range_too_small" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { pod_cidr = "10.244.0.0/24" })
  }

  expect_failures = [var.kubernetes]
}

run "service_range_misaligned" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { service_cidr = "10.96.0.1/12" })
  }

  expect_failures = [var.kubernetes]
}

run "pods_inside_services" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { pod_cidr = "10.100.0.0/16" })
  }

  expect_failures = [var.kubernetes]
}

run "pods_equal_services" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { pod_cidr = "10.96.0.0/12" })
  }

  expect_failures = [var.kubernetes]
}

run "pods_around_nodes" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { pod_cidr = "10.0.0.0/16" })
  }

  expect_failures = [var.kubernetes]
}

run "san_with_a_scheme" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { certificate_sans = ["https://k8s.example.com"] })
  }

  expect_failures = [var.kubernetes]
}

run "flag_with_dashes" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { api_server_args = { "--v" = "2" } })
  }

  expect_failures = [var.kubernetes]
}

run "flag_that_breaks_probes" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { api_server_args = { anonymous-auth = "false" } })
  }

  expect_failures = [var.kubernetes]
}

run "manifest_as_a_path" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { manifest_urls = ["cni.yaml"] })
  }

  expect_failures = [var.kubernetes]
}

run "helm_latest" {
  command = plan

  variables {
    kubernetes = merge(var.kubernetes, { helm_version = "latest" })
  }

  expect_failures = [var.kubernetes]
}

run "user_and_mirror" {
  command = plan

  variables {
    os_user = "Root User"
    mirrors = { helm_url = "https://example.com/" }
  }

  expect_failures = [var.os_user, var.mirrors]
}

run "registry_with_a_scheme" {
  command = plan

  variables {
    mirrors = { image_repository = "https://example.com" }
  }

  expect_failures = [var.mirrors]
}
