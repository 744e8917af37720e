import { afterAll, describe, expect, test } from '@jest/globals'
import { failureOf, Project, removeProjects } from './support/project.js'

afterAll(removeProjects)

const MAIN = 'variable "dbs" { default = 0 }\nvariable "image" { default = "old" }'

describe.each(['terraform', 'tofu'])('%s', (tool) => {
  test.each([
    ['variables', 'hunter1.2.3', 'variables'],
    ['secret-variables', "'hunter1.2.3'", 'secret-variables'],
    ['secret-variables', '“hunter1.2.3”', 'secret-variables'],
    ['var-file', '"hunter1.2.3",', 'prod.tfvars'],
    ['automatic', '"hunter1.2.3",', 'prod.auto.tfvars'],
  ])('%s with the value %s fails, and names the line but not the value', async (input, value, name) => {
    const text = `dbs = 3\nimage = ${value}\n`
    const project = new Project({ 'main.tf': MAIN, ...(name.endsWith('.tfvars') && { [name]: text }) })
    const failure = await failureOf(project.plan({ tool, [input]: input === 'var-file' ? name : text }))
    expect(failure.message).toContain(`(${name} line 2)`)
    if (input !== 'automatic') expect(failure.reason).toBe('plan-failed')
    expect(failure.fix).toContain('straight double quotes')
    expect(JSON.stringify([failure, project.log])).not.toContain('hunter')
  })

  test('lines of a provisioner and of TF_LOG that start with "Error: " fail nothing', async () => {
    const project = new Project({
      'main.tf': `
        resource "terraform_data" "a" {
          provisioner "local-exec" { command = <<-EOT
            : '

            Error: only in the log

            '
            printf '\\n\\nError: only printed\\n\\n'
          EOT
          }
        }`.replace('{ command', '{\ncommand'),
    })
    project.env.TF_LOG = 'trace'
    expect((await project.deploy({ tool })).resources).toHaveLength(1)
    expect(project.log.lines.join('\n')).toContain('Error: only printed')
  })
})

test('a backend file with a trailing comma fails, and names the line', async () => {
  const project = new Project({ 'main.tf': MAIN, 'state.conf': 'path = "a.tfstate",' })
  const failure = await failureOf(project.plan({ backend: 'local', 'backend-config': 'state.conf' }))
  expect(failure.message).toContain('Unexpected comma after argument (state.conf line 1)')
})

const zurich = (text) => Buffer.from(text, 'latin1')

test.each([
  ['prod.tfvars', 'image = "Zürich"', { 'var-file': 'prod.tfvars' }],
  ['state.conf', 'path = "Zürich"', { backend: 'local', 'backend-config': 'state.conf' }],
  ['a.auto.tfvars.json', '{"image": "Zürich"}', {}],
  ['more.tf.json', '{"locals": {"city": "Zürich"}}', {}],
  ['.terraform-version', '1.9 Zürich', {}],
])('%s in Windows-1252 is refused', async (name, text, inputs) => {
  expect(await failureOf(new Project({ 'main.tf': MAIN, [name]: zurich(text) }).plan(inputs))).toMatchObject({
    reason: 'invalid-input',
    message: expect.stringContaining(`${name} is not UTF-8 text.`),
  })
})

test('a Windows-1252 comment in the configuration is accepted, as Terraform accepts it', async () => {
  const project = new Project({ 'main.tf': zurich('# Zürich\nresource "terraform_data" "a" {}') })
  expect((await project.plan()).summary.changes).toHaveLength(1)
})

test('variables that are written as a block are refused, not dropped', async () => {
  const project = new Project({ 'main.tf': MAIN, 'a.tfvars': 'image {\n  name = "new"\n}' })
  expect((await failureOf(project.plan({ 'var-file': 'a.tfvars' }))).message).toMatch(
    /^var-file: a\.tfvars holds a block/,
  )
})

test('an empty var-file gets a warning', async () => {
  const project = new Project({ 'main.tf': MAIN, 'a.tfvars': '' })
  await project.plan({ 'var-file': 'a.tfvars' })
  expect(JSON.stringify(project.log)).toContain('var-file: a.tfvars sets no variables.')
})

test('a misspelt variable is refused even when a file of the root cannot be parsed', async () => {
  // Terraform allows a combining accent in a name, and our HCL parser does not.
  const project = new Project({ 'main.tf': MAIN, 'more.tf': 'locals {\n  cafe\u0301 = 1\n}' })
  expect((await failureOf(project.plan({ variables: 'imgae = "new"' }))).message).toBe(
    'variables: the configuration does not declare imgae.',
  )
})
