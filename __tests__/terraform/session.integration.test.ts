import fs from 'node:fs'
import { afterAll, describe, expect, test } from '@jest/globals'
import { failureOf, Project, removeProjects, utf16 } from './support/project.js'

afterAll(removeProjects)

const ROOT = `
variable "image" { type = string }
variable "size" { default = 1 }
resource "terraform_data" "web" { input = { image = var.image, size = var.size } }
module "part" {
  source   = "./part"
  for_each = toset(["a b"])
}
output "image" { value = var.image }
`
const FILES = { 'main.tf': ROOT, 'part/main.tf': 'resource "terraform_data" "each" { count = 1 }' }

describe.each(['terraform', 'tofu'])('a root with %s', (tool) => {
  test('is planned, applied, updated and destroyed, and nothing is left behind', async () => {
    const project = new Project(FILES)
    const inputs = (image) => ({
      tool,
      variables: `image = "${image}"`,
      backend: 'local',
      'backend-config': 'path=web.tfstate',
    })

    const state = await project.deploy(inputs('v1'))
    expect(state.resources.map(({ address }) => address).sort()).toEqual([
      'module.part["a b"].terraform_data.each[0]',
      'terraform_data.web',
    ])
    expect(state.outputs).toEqual({ image: { value: 'v1', sensitive: false } })
    expect(project.log.lines).toContain('Apply complete! Resources: 2 added, 0 changed, 0 destroyed.')

    expect((await project.plan(inputs('v1'))).summary).toMatchObject({ hasChanges: false, changes: [] })
    const update = await project.plan(inputs('v2'))
    expect(update.summary.changes).toMatchObject([{ address: 'terraform_data.web', action: 'update' }])
    expect(update.summary.changes[0].attributes).toContainEqual({
      path: 'input.image',
      before: '"v1"',
      after: '"v2"',
    })
    expect(update.summary.outputs).toEqual([{ path: 'image', before: '"v1"', after: '"v2"' }])
    expect(update.priorState.resources).toHaveLength(2)

    await project.inSession(inputs('v1'), async (session) => {
      await session.apply(await session.plan({ destroy: true }))
      expect((await session.state()).resources).toEqual([])
    })
    expect(fs.readdirSync(project.workspace).filter((name) => !name.startsWith('web.tfstate'))).toEqual([
      'main.tf',
      'part',
    ])
    expect(fs.readdirSync(project.temp)).toEqual(['health-gate-providers'])
  })

  test('keeps a state for each workspace', async () => {
    const project = new Project(FILES)
    await project.deploy({ tool, variables: 'image = "v1"', workspace: 'staging' })
    const prior = async (workspace) =>
      (await project.plan({ tool, variables: 'image = "v1"', workspace })).priorState.resources
    expect(await prior('staging')).toHaveLength(2)
    expect(await prior('prod')).toHaveLength(0)
  })

  test('has its errors quoted with file and line', async () => {
    const project = new Project({ 'infra/main.tf': '\n\nresource "terraform_data" "web" { nope = 1 }' })
    const inputs = { tool, 'working-directory': 'infra' }
    expect(await failureOf(project.plan(inputs))).toMatchObject({
      reason: 'plan-failed',
      message: `${tool} plan failed: Unsupported argument (infra/main.tf line 3).`,
      detail: expect.stringContaining('  | resource "terraform_data" "web" { nope = 1 }'),
    })
    project.write({ 'infra/main.tf': '\nmodule "m" {}' })
    expect(await failureOf(project.plan(inputs))).toMatchObject({
      reason: 'init-failed',
      message: expect.stringContaining('Missing required argument (infra/main.tf line 2)'),
    })
  })
})

test('variables override files, and files from Windows read as clean ones', async () => {
  const project = new Project({
    ...FILES,
    'main.tf': `${ROOT}\nterraform {\n backend "local" {}\n}`,
    'my vars/a.tfvars': utf16('image = <<EOT\nlíne\nEOT\nsize = 2\n'),
    'my vars/b.json': '\ufeff{"size": 3}',
    'my vars/state.conf': utf16('path = "elsewhere.tfstate"\n'),
  })
  const inputs = {
    'var-file': '"my vars/a.tfvars"\r\nmy vars\\b.json',
    'backend-config': 'my vars/state.conf',
  }
  const inputOf = ({ resources }) =>
    resources.find(({ address }) => address === 'terraform_data.web').values.input.value
  expect(inputOf(await project.deploy(inputs))).toEqual({ image: 'líne\n', size: 3 })
  expect(inputOf(await project.deploy({ ...inputs, variables: '{"size": 4}' })).size).toBe(4)
  expect(fs.existsSync(project.path('elsewhere.tfstate'))).toBe(true)
})

test('naming the backend that the code declares keeps the settings in the code', async () => {
  const project = new Project({
    'main.tf':
      'terraform {\n backend "local" { path = "declared.tfstate" }\n}\nresource "terraform_data" "a" {}',
  })
  await project.deploy({ backend: 'local' })
  expect(fs.existsSync(project.path('declared.tfstate'))).toBe(true)
})

test('targets and replacements reach the plan', async () => {
  const project = new Project(FILES)
  const inputs = { variables: 'image = "v1"', parallelism: '2' }
  const targeted = await project.plan(inputs, { targets: ['module.part["a b"]'] })
  expect(targeted.summary.changes.map(({ type, action }) => [type, action])).toEqual([
    ['terraform_data', 'create'],
  ])
  await project.deploy(inputs)
  const replaced = await project.plan(inputs, { replace: ['terraform_data.web'] })
  expect(replaced.summary.changes).toMatchObject([{ address: 'terraform_data.web', action: 'replace' }])
})

test('a provisioner sees the job’s environment, less the inputs and the runner’s controls', async () => {
  const project = new Project({
    'main.tf':
      'resource "terraform_data" "a" {\n provisioner "local-exec" { command = "env > env.txt; exit 3" }\n}',
  })
  Object.assign(project.env, {
    'INPUT_GITHUB-TOKEN': 'a',
    INPUT_X: 'a',
    ACTIONS_RUNTIME_TOKEN: 'a',
    GITHUB_ENV: 'a',
    MINE: 'kept',
  })
  expect(await failureOf(project.deploy())).toMatchObject({
    reason: 'apply-failed',
    message: 'terraform apply failed: local-exec provisioner error (terraform_data.a, main.tf line 2).',
  })
  const seen = fs.readFileSync(project.path('env.txt'), 'utf8')
  expect(seen).toContain('MINE=kept')
  expect(seen).not.toMatch(/^(INPUT_|ACTIONS_RUNTIME_TOKEN|GITHUB_ENV)/m)
})

test('an ephemeral variable reaches the apply and stays out of the id', async () => {
  const project = new Project({
    'main.tf': 'variable "token" { ephemeral = true }\nresource "terraform_data" "a" {}',
  })
  const inputs = { variables: 'token = "short-lived-token"' }
  const { summary, inputs: recorded } = await project.plan(inputs)
  expect(Object.keys(summary.parts)).toEqual(['file:main.tf', 'terraform_data.a'])
  expect(recorded.variables).toEqual({})
  expect((await project.deploy(inputs)).resources).toHaveLength(1)
})

test.each([
  ['terraform', 'const = true'],
  ['tofu', ''],
])('%s gets its variables in init when a module’s source needs one', async (tool, flag) => {
  const project = new Project({
    ...FILES,
    'main.tf': `variable "from" { ${flag} }\nmodule "part" { source = var.from }`,
  })
  expect((await project.deploy({ tool, variables: 'from = "./part"' })).resources).toHaveLength(1)
})
