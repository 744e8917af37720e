import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { afterAll, expect, test } from '@jest/globals'
import { Project, removeProjects } from './support/project.js'

afterAll(removeProjects)

test('a second session runs earlier code and recorded variables on the current state, with the current secrets', async () => {
  const code = (release) => `
    variable "image" {}
    variable "size" { default = 1 }
    variable "key" { sensitive = true }
    variable "token" {}
    resource "terraform_data" "web" { input = "${release} \${var.image} \${var.size} \${var.key} \${var.token}" }`
  const today = (image, secret) => ({
    'working-directory': 'infra',
    'var-file': 'size.tfvars',
    variables: `image = "${image}"\nkey = "key-${secret}"`,
    'secret-variables': `token = "token-${secret}"`,
  })
  const project = new Project({ 'infra/main.tf': code('good'), 'infra/size.tfvars': 'size = 2' })
  const { inputs } = await project.plan(today('v1', 'of-monday'))
  expect(inputs).toEqual({ varFiles: ['infra/size.tfvars'], variables: { image: 'v1' }, withheld: ['key'] })
  fs.cpSync(project.workspace, project.path('../earlier'), { recursive: true })

  project.write({ 'infra/main.tf': code('bad'), 'infra/size.tfvars': 'size = 3' })
  await project.deploy(today('v2', 'of-friday'))
  await project.inSession(today('v2', 'of-friday'), async (session) => {
    const earlier = await session.at(project.path('../earlier'), inputs)
    const plan = await earlier.plan({})
    expect(plan.summary.changes).toMatchObject([{ action: 'update' }])
    await earlier.apply(plan)
    await earlier.close()
    expect((await session.state()).resources[0].values.input.value).toBe(
      'good v1 2 key-of-friday token-of-friday',
    )
  })
})

test('it stays in the workspace that an earlier step selected', async () => {
  const main = 'resource "terraform_data" "web" {}'
  const project = new Project({ 'main.tf': main, '../earlier/main.tf': main })
  execFileSync('terraform', ['workspace', 'new', 'prod'], { cwd: project.workspace })
  await project.deploy()
  await project.inSession({}, async (session) => {
    const earlier = await session.at(project.path('../earlier'), { varFiles: [], variables: {} })
    expect((await earlier.state()).resources).toHaveLength(1)
  })
})
