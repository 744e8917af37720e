// Follows the recipe in docs/architecture.md on a copy of src/: one new folder and one line in the registry.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { startGitHub } from '../../../emulator/github/index.js'
import { listen } from '../../../emulator/loopback.js'
import { runAction, Workspace } from '../../../emulator/runner/index.js'

let copy, workspace, github, toyApi

const appliedPool = () =>
  JSON.parse(fs.readFileSync(workspace.outside('toy.tfstate'), 'utf8')).resources[0].instances[0].attributes
    .input.value

function commitVersion(version) {
  const commit = workspace.commit({
    'main.tf': `
      terraform {
        backend "local" { path = "${workspace.outside('toy.tfstate')}" }
      }
      resource "terraform_data" "web" {
        input = { name = "web", url = "${toyApi.url}", size = 2, version = "${version}" }
      }`,
  })
  github.repo.push('main', commit)
}

const run = (inputs = {}) =>
  runAction({
    entry: path.join(copy, 'src/index.ts'),
    env: { NODE_OPTIONS: `--import=${fs.realpathSync('node_modules/tsx/dist/loader.mjs')}` },
    workspace,
    github,
    event: github.events.dispatch(),
    inputs: {
      environment: 'production',
      rollback: true,
      'pr-number': 1,
      'stable-for': 0,
      'poll-interval': '200ms',
      ...inputs,
    },
  })

beforeAll(async () => {
  copy = fs.mkdtempSync(path.join(os.tmpdir(), 'new-kind-'))
  for (const name of ['src', 'package.json']) fs.cpSync(name, path.join(copy, name), { recursive: true })
  fs.symlinkSync(fs.realpathSync('node_modules'), path.join(copy, 'node_modules'))
  const targets = path.join(copy, 'src/targets')
  fs.cpSync('__tests__/e2e/new-kind/toy-pool', path.join(targets, 'toy-pool'), { recursive: true })
  fs.appendFileSync(path.join(targets, 'registry.ts'), "export { toyPool } from './toy-pool/kind.js'\n")

  workspace = new Workspace()
  github = await startGitHub()
  github.repo.openPull({ head: workspace.head })
  toyApi = await listen((_request, response) => {
    const { version } = appliedPool()
    const state = version === 'broken' ? 'CRASHED' : 'SERVING'
    response.end(JSON.stringify(['toy-1', 'toy-2'].map((name) => ({ name, version, state }))))
  })
})

afterAll(async () => {
  workspace.remove()
  fs.rmSync(copy, { recursive: true })
  await Promise.all([github.close(), toyApi.close()])
})

test('a new kind is discovered in state, gated and shown', async () => {
  commitVersion('good')
  const { exitCode, report, summary } = await run()

  expect(report).toMatchObject({ result: 'healthy', warnings: [] })
  expect(exitCode).toBe(0)
  expect(report.targets).toMatchObject([
    { kind: 'toy-pool', name: 'web', address: 'terraform_data.web', status: 'healthy', healthy: 2 },
  ])
  expect(summary).toContain('toy pool')
  expect(summary).toContain('toy-2')
})

test('a plan says which change replaces its instances', async () => {
  commitVersion('broken')
  expect((await run({ command: 'plan' })).summary).toContain('| 2 | new toy version |')
})

test('a release that breaks it is red, names the cause, and is rolled back', async () => {
  const { exitCode, report } = await run()

  expect([exitCode, report.result]).toEqual([1, 'rolled-back'])
  expect(github.repo.botComments().at(-1).body).toContain('A toy has crashed on the new version.')
  expect(appliedPool().version).toBe('good')
})
