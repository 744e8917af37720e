import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import readline from 'node:readline'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { systemClock } from '../../src/core/clock.js'
import { cleanUpAfterMainStep } from '../../src/terraform/index.js'
import { startGcp } from '../../emulator/gcp/index.js'
import { failureOf, Project, removeProjects, until } from './support/project.js'
import { startStateServer } from './support/state-server.js'

let backend, gcp, finishCreate

beforeEach(async () => {
  backend = await startStateServer()
  finishCreate = undefined
  // The emulator's latency lasts until the test ends it.
  const sleep = () => new Promise((resolve) => (finishCreate = resolve))
  gcp = await startGcp({ clock: { ...systemClock, sleep } })
  gcp.traffic.inject({ match: /^POST .*networks$/, latencyMs: 1 })
})

afterEach(async () => {
  await Promise.all([backend.close(), gcp.close()])
  removeProjects()
})

/** Interrupts and then kills the main step while the provider waits for a network. Returns what it had recorded. */
async function cancelDuringCreate() {
  const project = new Project({
    'main.tf': `
      resource "terraform_data" "quick" {}
      resource "google_compute_network" "slow" {
        name       = "slow"
        depends_on = [terraform_data.quick]
      }
      resource "terraform_data" "never" { depends_on = [google_compute_network.slow] }`,
  })
  Object.assign(project.env, gcp.env)
  const { settings, stack } = project.options(backend.inputs)
  const args = [
    '--import=tsx',
    '__tests__/terraform/support/main-step.ts',
    JSON.stringify({ settings, stack }),
  ]
  const main = spawn(process.execPath, args, { env: project.env, stdio: ['ignore', 'pipe', 'inherit'] })
  const printed = []
  readline.createInterface(main.stdout).on('line', (line) => printed.push(JSON.parse(line)))

  await until(() => finishCreate !== undefined)
  main.kill('SIGINT')
  await until(() => printed.at(-1).aborted)
  main.kill('SIGKILL')
  await once(main, 'exit')
  return { project, record: printed.at(-2) }
}

test('an operation that outlasts the main step is finished and saved', async () => {
  const { project, record } = await cancelDuringCreate()
  await until(() => fs.readFileSync(record.output, 'utf8').includes('Interrupt received'))
  const outcome = cleanUpAfterMainStep(record, project.options())
  expect(backend.lock).toBeDefined()
  finishCreate()

  expect(await outcome).toEqual({ message: 'Terraform saved its state. The lock is free.' })
  expect(backend.names()).toEqual(['slow', 'quick'])
  expect(backend.lock).toBeUndefined()
  expect(fs.readdirSync(project.workspace)).toEqual(['main.tf'])
})

test('at its deadline the post step interrupts again, and names the unfinished resource', async () => {
  const { project, record } = await cancelDuringCreate()
  await until(() => fs.readFileSync(record.output, 'utf8').includes('Interrupt received'))
  expect(await cleanUpAfterMainStep(record, { ...project.options(), exitWaitMs: 500 })).toMatchObject({
    message: expect.stringContaining('without being in state: google_compute_network.slow.'),
  })
  expect(backend.names()).toEqual(['quick'])
  expect(backend.lock).toBeUndefined()
})

test('an apply that stops in time fails as cancelled, and leaves the post step nothing to do', async () => {
  const project = new Project({
    'main.tf':
      'resource "terraform_data" "a" {\n provisioner "local-exec" { command = "touch began; exec sleep 300" }\n}',
  })
  const failure = failureOf(project.deploy(backend.inputs))
  await until(() => fs.existsSync(project.path('began')))
  project.abort.abort()

  expect(await failure).toMatchObject({
    reason: 'cancelled',
    message: expect.stringMatching(
      /^The apply was cancelled. Terraform saved its state and freed the lock. Cut short .*: terraform_data.a.$/,
    ),
  })
  expect(backend.names()).toEqual(['a'])
  expect(backend.lock).toBeUndefined()
  expect(await cleanUpAfterMainStep(project.records.at(-1), project.options())).toBeUndefined()
})
