import { afterAll, expect, test } from '@jest/globals'
import { adviceFor, planChanged } from '../../../src/approval/plan-changed.js'
import { systemClock } from '../../../src/core/clock.js'
import { startMoto } from '../../../emulator/aws/moto.js'
import { Project, removeProjects } from '../support/project.js'

afterAll(removeProjects)

test.each(['terraform', 'tofu'])('%s: the time of a plan is not part of its id', async (tool) => {
  const project = new Project({
    'main.tf': `
      resource "terraform_data" "plain" {
        triggers_replace = plantimestamp()
        input            = { note = "planned at \${plantimestamp()}." }
      }
      resource "terraform_data" "derived" { input = { at = formatdate("hh:mm:ss", plantimestamp()), size = 1 } }
      output "at" { value = ["at \${plantimestamp()}"] }`,
  })
  const twice = (inputs) =>
    project.inSession({ tool, ...inputs }, async (session) => {
      const first = await session.plan({})
      // The timestamp has whole seconds.
      await systemClock.sleep(1000)
      return [first.summary, (await session.plan({})).summary] as const
    })

  const refusal = planChanged(...(await twice({})))
  expect(refusal.message).toBe('The plan differs from the reviewed one in terraform_data.derived.input.at.')
  expect(adviceFor(refusal, 'Review', 'approve')).toMatch(
    /derived from the time.*plan-ignore, one a line: `terraform_data.derived.input.at`/,
  )
  const [first, second] = await twice({ 'plan-ignore': 'terraform_data.derived.input.at' })
  expect(second.changes).not.toEqual(first.changes)
  expect(second.id).toBe(first.id)
})

test("a root that reads its caller's identity gets one id under two roles, with the line that its refusal gives", async () => {
  const moto = await startMoto()
  const project = new Project({
    'main.tf': `
      variable "role" { sensitive = true }
      provider "aws" {
        region                  = "us-east-1"
        access_key              = "dummy"
        secret_key              = "dummy"
        skip_metadata_api_check = true
        assume_role { role_arn = "arn:aws:iam::123456789012:role/\${var.role}" }
      }
      data "aws_caller_identity" "current" {}
      resource "terraform_data" "access" { input = { admin = data.aws_caller_identity.current.arn, size = 1 } }`,
  })
  project.env.AWS_ENDPOINT_URL = moto.url
  // Both roles share a session, because `init` is slow with a provider this large.
  const underBoth = (inputs) =>
    project.inSession(inputs, async (session) => {
      const planAs = async (role) => {
        project.write({ 'role.auto.tfvars': `role = "${role}"` })
        return (await session.plan({})).summary
      }
      return [await planAs('read'), await planAs('write')] as const
    })
  try {
    const advice = adviceFor(planChanged(...(await underBoth({}))), 'Review', 'approve')
    expect(advice).toMatch(/caller's identity.*The refusal would come again/)
    const line = /`(.*)`/.exec(advice)![1]
    expect(line).toBe('terraform_data.access.input.admin')
    const [planned, deployed] = await underBoth({ 'plan-ignore': line })
    expect(deployed.changes).not.toEqual(planned.changes)
    expect(deployed.id).toBe(planned.id)
  } finally {
    await moto.stop()
  }
})
