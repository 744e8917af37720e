import { expect, test } from '@jest/globals'
import type { ActionRun } from '../../../emulator/runner/index.js'
import { useProject, verdict } from '../pull-requests/project.js'

const CANARY = 'canary-7f3a9c1e5b2d8046'

/** The canary, and what it becomes inside base64 at each alignment, less the ends that its neighbours affect. */
const FORMS = [CANARY, ...['', 'a', 'ab'].map((prefix) => btoa(prefix + CANARY).slice(4, -4))]

/** The secret escapes Terraform's marks, as it does when a provider echoes it. */
const LEAKS = `
  variable "token" { sensitive = true }
  locals {
    bare   = nonsensitive(var.token)
    copies = join(" ", concat([local.bare], [for prefix in ["", "a", "ab"] : base64encode("\${prefix}\${local.bare} end")]))
  }`

const { github, open, plan, run, say } = useProject({ 'leaks.tf': LEAKS })
const inputs = { 'secret-variables': `token = "${CANARY}"` }

function expectHidden(...runs: ActionRun[]) {
  const shown = runs.map((run) => ({ ...run, masks: [], post: { ...run.post, masks: [] } }))
  const everything = JSON.stringify([shown, github.requests])
  for (const form of [...FORMS, github.token]) expect(everything).not.toContain(form)
  for (const { masks } of runs) expect(masks).toContain(CANARY)
}

test('a secret is in no log, comment, summary, output or report of a plan and its apply', async () => {
  const pull = open({
    'main.tf': `
      resource "terraform_data" "app" {
        input = local.copies
        provisioner "local-exec" { command = "echo printed \${local.copies}; env" }
      }
      output "copies" { value = { nested = [local.copies], port = 80 } }
      output "marked" {
        value     = var.token
        sensitive = true
      }`,
  })
  const runs = [await plan(pull, inputs), await run(say(pull), pull, inputs)]
  expect(verdict(runs[1])).toBe('unverified (0)')
  expect(runs[1].log).toContain('printed ***')
  expect(runs[1].log).not.toContain('INPUT_')
  expect(JSON.parse(runs[1].outputs['terraform-outputs'])).toEqual({
    copies: { nested: [expect.stringContaining('***')], port: 80 },
  })
  expectHidden(...runs)
})

test.each([
  ['plan', 'local.bare == ""'],
  ['apply', 'timestamp() == local.bare'],
])('nor when the %s fails and quotes it', async (phase, condition) => {
  const pull = open({
    'main.tf': `
      resource "terraform_data" "app" {
        lifecycle {
          precondition {
            condition     = ${condition}
            error_message = "Rejected \${local.copies}"
          }
        }
      }`,
  })
  const failed = await run(say(pull), pull, { ...inputs, 'auto-approve': true })
  expect(verdict(failed)).toBe(`${phase}-failed (1)`)
  expect(github.repo.botComments()[0].body).toContain('Rejected ***')
  expectHidden(failed)
})

test('summary mode shows no values, and redact hides what it matches', async () => {
  const pull = open({ 'main.tf': 'resource "terraform_data" "app" { input = "plain customer-42" }' })
  const redacted = await plan(pull, { ...inputs, redact: 'customer-\\d+' })
  await plan(pull, { ...inputs, comment: 'summary' })
  const [full, summary] = github.repo.botComments()[0].history
  expect(full).toContain('plain ***')
  expect(redacted.log).not.toContain('customer-42')
  expect(summary).toContain('terraform_data.app')
  expect(summary).not.toContain('plain')
})

test("Terraform's output cannot issue a workflow command", async () => {
  const pull = open({
    'main.tf': `
      resource "terraform_data" "app" {
        input = "one\\n  ::notice::planted\\nand ##[notice]planted"
        provisioner "local-exec" { command = "echo '\${self.input}'; exit 1" }
      }`,
  })
  const { log } = await run(say(pull), pull, { ...inputs, 'auto-approve': true })
  expect(log).toContain('planted')
  expect(log).not.toMatch(/^\s*::notice|##\[/m)
})
