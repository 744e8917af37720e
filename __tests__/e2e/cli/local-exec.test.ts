import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { startGcp, type Gcp } from '../../../emulator/gcp/index.js'
import { BIN, QUICK, run } from './program.js'

/** The manual's own example, with a timeout that a test can wait for. */
const GATE = /```hcl\n([^]*?)```/
  .exec(fs.readFileSync('docs/cli.md', 'utf8'))![1]
  .replace('--timeout 15m', `--timeout \${var.timeout} ${QUICK.join(' ')}`)

const FLEET = `
variable "script" {}
variable "timeout" {}
variable "network" {}
variable "check" {}

resource "google_compute_instance_template" "web" {
  name_prefix             = "web-"
  machine_type            = "e2-small"
  metadata_startup_script = var.script
  disk { source_image = "projects/debian-cloud/global/images/family/debian-13" }
  network_interface { network = var.network }
  lifecycle { create_before_destroy = true }
}

resource "google_compute_region_instance_group_manager" "web" {
  name               = "web"
  base_instance_name = "web"
  target_size        = 2
  version { instance_template = google_compute_instance_template.web.id }
  auto_healing_policies {
    health_check      = var.check
    initial_delay_sec = 300
  }
  update_policy {
    type            = "PROACTIVE"
    minimal_action  = "REPLACE"
    max_surge_fixed = 3
  }
}
`

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'health-gate-local-exec-'))
let gcp: Gcp
let env: object

const terraform = (...args: string[]) => run('terraform', [...args, '-no-color'], { env, cwd: root })
const apply = (script: string, timeout: string) =>
  terraform('apply', '-auto-approve', `-var=script=${script}`, `-var=timeout=${timeout}`)

beforeAll(async () => {
  gcp = await startGcp()
  fs.writeFileSync(path.join(root, 'main.tf'), FLEET + GATE)
  fs.symlinkSync(BIN, path.join(root, 'health-gate'))
  const variables = { TF_VAR_network: gcp.seed.network(), TF_VAR_check: gcp.seed.healthCheck('web') }
  env = { ...gcp.env, ...variables, PATH: root + path.delimiter + process.env.PATH }
  expect(await terraform('init')).toMatchObject({ status: 0 })
})

afterAll(async () => {
  await gcp.close()
  fs.rmSync(root, { recursive: true })
})

test('in a local-exec it passes a good release, and fails the apply of a bad one', async () => {
  const good = await apply('serve', '2m')
  expect(good).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Healthy. web: 2 of 2 instances healthy'),
  })

  const { stdout: state } = await terraform('show', '-json')
  const { stdout: report } = await run(BIN, ['--state', '-', '--json', ...QUICK], { env, input: state })
  expect(JSON.parse(report)).toMatchObject({
    result: 'healthy',
    targets: [{ address: 'google_compute_region_instance_group_manager.web' }],
  })

  const bad = await apply('emulate:never-healthy', '3s')
  expect(bad).toMatchObject({ status: 1, stdout: expect.stringContaining('Not healthy in time. web: ') })
  const { resources } = JSON.parse(fs.readFileSync(path.join(root, 'terraform.tfstate'), 'utf8'))
  const tainted = resources.filter(({ instances }) => instances[0].status === 'tainted')
  expect(tainted).toMatchObject([{ type: 'terraform_data', name: 'health_gate' }])
})
