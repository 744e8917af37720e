locals {
  tags     = { runner = "${var.name}-runner", proxy = "${var.name}-proxy" }
  metadata = { google-logging-enabled = "true", google-monitoring-enabled = "true" }

  # cloud-init ignores a document that starts with a byte-order mark, and scripts break on CRLF.
  cloud_init = {
    for tier, text in { runner = var.runner_cloud_init, proxy = var.proxy_cloud_init } :
    tier => replace(trimprefix(text, "\uFEFF"), "\r\n", "\n")
  }

  # Compute wants the same balancing mode and target wherever one group is a backend.
  max_utilization = 0.8
}
