import { mkdir, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { inCopy, terraformTest } from './sandbox.js'

const ROOT = `
resource "google_compute_network" "own" {
  name = "own"
}

resource "google_compute_subnetwork" "own" {
  name    = "own"
  network = google_compute_network.own.id
}

resource "google_service_account" "own" {
  account_id = "own-account"
}

locals {
  network = { id = google_compute_network.own.id, subnetwork_id = google_compute_subnetwork.own.id }
  account = { email = google_service_account.own.email }
}

module "group" {
  source          = "../gcp-autohealing-mig"
  project         = "acme-prod"
  name            = "web"
  region          = "us-central1"
  network         = local.network
  service_account = local.account
  client_ranges   = [google_compute_subnetwork.own.ip_cidr_range]
  server_script   = "serve --as \${google_service_account.own.email}"
  load_balancer   = { certificate_ids = [google_compute_network.own.id] }
}

module "tiers" {
  source                 = "../gcp-runner-proxy"
  project                = "acme-prod"
  name                   = "ci"
  region                 = "us-central1"
  network                = local.network
  proxy_only_cidr        = google_compute_subnetwork.own.ip_cidr_range
  runner                 = { service_account = local.account }
  runner_cloud_init      = "#cloud-config\\n# \${google_service_account.own.email}"
  proxy_cloud_init       = "#cloud-config"
  external_load_balancer = { certificate_id = google_compute_network.own.id, domain = "example.com" }
}

module "cluster" {
  source          = "../gcp-gke"
  project         = "acme-prod"
  name            = "apps"
  region          = "us-central1"
  network         = merge(local.network, { pods_range_name = "pods" })
  service_account = local.account
  firewall        = { webhook_ports = [8443], egress = true, shadow = true }
}
`

test('the GCP modules plan on a network and an identity that the same apply creates', async () => {
  const passed = await inCopy(async (copy) => {
    const root = path.join(copy, 'root')
    await mkdir(root)
    await writeFile(path.join(root, 'main.tf'), ROOT)
    await writeFile(
      path.join(root, 'plan.tftest.hcl'),
      'mock_provider "google" {}\nrun "plan" {\ncommand = plan\n}\n',
    )
    return terraformTest(root)
  })
  expect(passed).toBe(1)
})
