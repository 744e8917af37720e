import fs from 'node:fs'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { ERRORS, startGcp, type Gcp } from '../../../emulator/gcp/index.js'
import { runAction, Workspace, type Inputs } from '../../../emulator/runner/index.js'
import { verdict } from '../pull-requests/project.js'

const ROOT = {
  'infra/prod.tfvars': 'size = 2',
  'infra/main.tf': `
    variable "size" {}
    module "api" {
      source = "./api"
      size   = var.size
    }
    output "group" { value = module.api.name }`,
  'infra/api/main.tf': `
    variable "size" {}
    output "name" { value = google_compute_instance_group_manager.api.name }
    resource "google_compute_network" "api" { name = "api" }
    resource "google_compute_firewall" "probes" {
      name          = "probes"
      network       = google_compute_network.api.id
      source_ranges = ["35.191.0.0/16", "130.211.0.0/22"]
      allow { protocol = "tcp" }
    }
    resource "google_compute_health_check" "api" {
      name = "api"
      http_health_check { port = 8080 }
    }
    resource "google_compute_instance_template" "api" {
      machine_type = "e2-small"
      disk { source_image = "debian-cloud/debian-12" }
      network_interface { network = google_compute_network.api.id }
    }
    resource "google_compute_instance_group_manager" "api" {
      name               = "api"
      base_instance_name = "api"
      target_size        = var.size
      version { instance_template = google_compute_instance_template.api.id }
      auto_healing_policies {
        health_check      = google_compute_health_check.api.id
        initial_delay_sec = 300
      }
    }`,
}

let gcp: Gcp
let workspace: Workspace
beforeEach(async () => {
  gcp = await startGcp()
  workspace = new Workspace(ROOT)
})
afterEach(async () => {
  workspace.remove()
  await gcp.close()
})

function run(inputs: Inputs) {
  const root = { 'working-directory': 'infra', 'var-file': 'prod.tfvars', ...workspace.backend }
  return runAction({
    workspace,
    env: gcp.env,
    inputs: { ...root, 'stable-for': 0, timeout: '2m', ...inputs },
  })
}

test.each(['terraform', 'tofu'])(
  "a user's own root is applied by %s, and its group is found",
  async (tool) => {
    const { report, outputs, exitCode } = await run({ tool })
    expect(report).toMatchObject({
      result: 'healthy',
      targets: [{ address: 'module.api.google_compute_instance_group_manager.api', healthy: 2, desired: 2 }],
    })
    expect([exitCode, outputs['terraform-outputs']]).toEqual([0, '{"group":"api"}'])
    expect(fs.readFileSync(workspace.stateFile, 'utf8').includes('opentofu.org')).toBe(tool === 'tofu')
  },
)

test('a failed apply still reports on the fleet, and a plan warns when the gate could not read it', async () => {
  gcp.traffic.inject({ match: /^POST .*\/firewalls$/, reply: ERRORS.denied('compute.firewalls.create') })
  const failed = await run({})
  expect(verdict(failed)).toBe('apply-failed (1)')
  expect(failed.summary).toContain('compute.firewalls.create')
  expect(failed.report.targets).toMatchObject([{ kind: 'gcp-mig', status: 'converging', healthy: 0 }])

  gcp.traffic.inject({
    match: /listManagedInstances/,
    reply: ERRORS.denied('compute.instanceGroupManagers.list'),
  })
  const planned = await run({ command: 'plan' })
  expect(verdict(planned)).toBe('planned (0)')
  expect(planned.report.warnings.join()).toContain('compute.instanceGroupManagers.list')
})
