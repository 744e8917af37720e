import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { failureOf, Project, removeProjects } from './support/project.js'

afterAll(removeProjects)

const TERRAFORM = execFileSync('sh', ['-c', 'command -v terraform'], { encoding: 'utf8' }).trim()

/** Wraps the real Terraform in a script. `cases` are shell `case` branches that match the subcommand. */
function projectWith(cases) {
  const project = new Project({
    'main.tf': 'resource "terraform_data" "web" {}',
    '../bin/terraform': `#!/bin/sh\nreal() { "${TERRAFORM}" "$@"; }\ncase "$1" in\n${cases}\n*) real "$@";;\nesac\n`,
  })
  fs.chmodSync(project.path('../bin/terraform'), 0o755)
  project.env.PATH = `${project.path('../bin')}${path.delimiter}${process.env.PATH}`
  return project
}

const deploy = (project, inputs = {}) =>
  project.inSession(inputs, async (session) => {
    const plan = await session.plan({})
    await session.apply(plan)
    return session.state(plan)
  })

test('when state pull cannot print, the state is read another way', async () => {
  const state = await deploy(projectWith('state) real "$@" >/dev/full;;'))
  expect(state.resources).toMatchObject([{ address: 'terraform_data.web' }])
})

test.each([
  ['state|show) real "$@" >/dev/full; exit 0;;', 'terraform state pull and show -json printed nothing.'],
  [`state) printf '{"version": 4, "resou';;`, 'What terraform state pull printed is not a JSON object.'],
  [`state) echo '{"version": 4}';;`, 'printed does not have the shape of a Terraform state.'],
])('%s is not taken for an empty state', async (cases, message) => {
  const failure = await failureOf(projectWith(cases).inSession({}, (session) => session.state()))
  expect(failure).toMatchObject({ reason: 'init-failed', message: expect.stringContaining(message) })
})

test.each([
  ['show) ;;', 'terraform show printed nothing.'],
  ['show) real "$@" | head -c 200;;', 'terraform show printed something other than a whole plan.'],
  ['plan) real "$@" >/dev/full; exit 0;;', 'The output of terraform plan is cut short'],
])('%s is not taken for an empty plan', async (cases, message) => {
  const failure = await failureOf(projectWith(cases).plan())
  expect(failure).toMatchObject({ reason: 'plan-failed', message: expect.stringContaining(message) })
})

test('the state after an apply must hold what the plan made', async () => {
  const project = projectWith('apply) real "$@" && rm terraform.tfstate;;')
  expect((await failureOf(deploy(project))).message).toBe(
    'The state lacks terraform_data.web, which the plan kept or made.',
  )
})

test.each(['terraform', 'tofu'])('%s: odd keys, moves and deletions are as planned', async (tool) => {
  const keys = String.raw`toset(["a\"b\\c", "$${'$'}{x} %%{y}", "é\u00a0\n\u0008<😀"])`
  const code = (more) => `
    module "part" {
      source   = "./part"
      for_each = ${keys}
    }
    resource "terraform_data" "keyed" { for_each = ${keys} }
    ${more}`
  const project = new Project({
    'main.tf': code('resource "terraform_data" "old" {}\nresource "terraform_data" "gone" {}'),
    'part/main.tf': 'resource "terraform_data" "a" {}',
  })
  expect(await project.inSession({ tool }, (session) => session.state())).toEqual({
    resources: [],
    outputs: {},
  })
  expect((await deploy(project, { tool })).resources).toHaveLength(8)
  project.write({
    'main.tf': code(
      'resource "terraform_data" "new" {}\nmoved {\nfrom = terraform_data.old\nto = terraform_data.new\n}',
    ),
  })
  expect((await deploy(project, { tool })).resources).toHaveLength(7)
})
