import fs from 'node:fs'
import { afterAll, expect, test } from '@jest/globals'
import { runAction, Workspace, type Inputs } from '../../../emulator/runner/index.js'

const workspace = new Workspace({
  'main.tf': 'resource "terraform_data" "app" {}',
  'broken/main.tf': '\noutput "name" {\n  value = var.missing\n}',
})
afterAll(() => workspace.remove())

const run = (inputs: Inputs) => runAction({ workspace, inputs: { ...workspace.backend, ...inputs } })

test.each<[Inputs, RegExp]>([
  [{ module: 'gcp-mig' }, /^module: .*gcp-autohealing-mig/],
  [{ command: 'deploy' }, /^command: .*plan, apply/],
  [{ timeout: 'soon' }, /^timeout: .*30m/],
  [{ comment: 'never' }, /^comment: .*full, summary, off/],
  [{ redact: '(' }, /^redact: /],
  [{ 'var-file': 'prod.tfvars' }, /^var-file: .*prod\.tfvars/],
  [{ 'working-directory': 'infra' }, /^working-directory: .*infra/],
  [{ module: 'gcp-autohealing-mig', backend: '', 'backend-config': '' }, /^backend: /],
  [{ 'health-targets': 'my-group' }, /^health-targets: .*my-group/],
  [{ command: 'unlock' }, /^lock-id: /],
  [{ command: 'gate' }, /nothing to check/],
])('%j is refused before anything changes', async (inputs, message) => {
  const { exitCode, outputs, report, annotations, summary, log } = await run(inputs)
  expect(report).toMatchObject({ failureReason: 'invalid-input', message: expect.stringMatching(message) })
  expect(outputs).toMatchObject({ result: 'failed', 'failure-reason': 'invalid-input' })
  expect(exitCode).toBe(1)
  expect(annotations).toMatchObject([{ level: 'error', message: expect.stringContaining(report.message) }])
  expect(summary).toContain('Invalid input')
  expect(log).not.toMatch(/at .*\.js:\d+/)
  expect(fs.existsSync(workspace.stateFile)).toBe(false)
})

test("Terraform's error is quoted with its file and line", async () => {
  const { report, summary } = await run({ 'working-directory': 'broken' })
  expect(report.failureReason).toBe('plan-failed')
  expect(summary).toMatch(/main\.tf(:| line )3/)
  expect(summary).toContain('undeclared input variable')
})
