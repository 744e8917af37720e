import fs from 'node:fs'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { cleanUpAfterMainStep } from '../../src/terraform/index.js'
import { FakeClock } from '../../emulator/fake-clock.js'
import { failureOf, Project, removeProjects } from './support/project.js'
import { startStateServer } from './support/state-server.js'

let backend, project

beforeEach(async () => {
  backend = await startStateServer()
  project = new Project({
    '../modules/gcp-gke/main.tf': 'resource "terraform_data" "a" { input = sensitive("state-only-canary") }',
    '../modules/modules/README': '',
  })
  project.clock = new FakeClock()
})

afterEach(async () => {
  await backend.close()
  removeProjects()
})

const inputs = (more = {}) => ({ module: 'gcp-gke', ...backend.inputs, ...more })

test('a held lock is reported with its id and holder, and released by that id', async () => {
  backend.lock = JSON.stringify({ ID: 'lock-42', Who: 'runner@other', Created: '2026-03-02T10:00:00.5Z' })
  expect(await failureOf(project.plan(inputs({ 'lock-timeout': '0' })))).toMatchObject({
    reason: 'state-locked',
    message: 'The state is locked by runner@other since 2026-03-02 10:00:00 UTC (lock id lock-42).',
    fix: expect.stringContaining('lock-id lock-42'),
  })
  await project.inSession(inputs(), (session) => session.unlock('lock-42'))
  expect(backend.lock).toBeUndefined()
})

test('a state write that fails is retried', async () => {
  backend.refuseWrite = () => !project.log.lines.some((line) => line.startsWith('Pushing the state'))
  expect(await failureOf(project.deploy(inputs()))).toMatchObject({
    reason: 'apply-failed',
    message: 'Terraform could not write its state at first; a second push saved it.',
  })
  expect(backend.names()).toEqual(['a'])
  expect(fs.readdirSync(project.workspace)).toEqual([])
})

test('a state that cannot be pushed is kept, blocks the next apply, and is pushed by the post step', async () => {
  const kept = project.path('errored.tfstate')
  backend.refuseWrite = () => true
  const failure = await failureOf(project.deploy(inputs()))
  expect(failure.message).toBe(`Terraform could not write its state, which is kept in ${kept}.`)
  expect(JSON.stringify([failure, project.log])).not.toMatch(/state-only-canary|lineage/)

  const record = project.records.at(-1)
  expect(await cleanUpAfterMainStep(record, project.options())).toMatchObject({ keptState: kept })
  expect((await failureOf(project.deploy(inputs()))).message).toContain(
    'holds a state that an earlier apply could not write',
  )

  backend.refuseWrite = () => false
  expect((await cleanUpAfterMainStep(record, project.options())).message).toBe(
    'Terraform could not write its state, but a later push saved it. The lock is free.',
  )
  expect(backend.names()).toEqual(['a'])
  expect(fs.existsSync(kept)).toBe(false)
})
