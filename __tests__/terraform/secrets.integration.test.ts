import { afterAll, expect, test } from '@jest/globals'
import { failureOf, Project, removeProjects } from './support/project.js'

afterAll(removeProjects)

const CANARY = 'canary-7f3a9c2e51'

/** The canary, and the middle of its base64 form at each alignment. */
const FORMS = [CANARY, ...['', ' ', '  '].map((pad) => btoa(pad + CANARY).slice(4, -4))]

function expectNoCanary(...shown) {
  for (const form of FORMS) expect(JSON.stringify(shown)).not.toContain(form)
}

test('a secret stays out of the summary, the record and the log, also where nothing marks it', async () => {
  const project = new Project({
    'main.tf': `
      variable "token" {}
      variable "copy" {}
      variable "pin" {}
      resource "terraform_data" "a" {
        input = { plain = var.token, pin = var.pin, encoded = [for pad in ["", "a", "ab"] : base64encode("\${pad}\${var.token}")] }
        provisioner "local-exec" { command = "echo said \${var.token}" }
      }
      output "token" { value = var.token }`,
  })
  const inputs = {
    'secret-variables': `token = "${CANARY}"\npin = "hunter2"`,
    variables: `copy = "is ${CANARY}"`,
  }
  const plan = await project.plan(inputs)
  await project.deploy(inputs)
  expect(plan.summary.changes[0].attributes).toContainEqual({ path: 'input.pin', after: '"***"' })
  expect(project.log.lines).toContain('terraform_data.a: (local-exec): said ***')
  expectNoCanary(plan.summary, plan.inputs, project.log, project.records)
})

const FAILING = `
  resource "terraform_data" "a" {
    lifecycle {
      precondition {
        condition     = length(nonsensitive(var.token)) == 0
        error_message = "Bad \${nonsensitive(var.token)} or \${base64encode("x\${nonsensitive(var.token)}")}."
      }
    }
  }`
const DECLARED = `variable "token" { sensitive = true }${FAILING}`

test.each([
  ['the variables input', { 'main.tf': DECLARED }, { variables: `token = "${CANARY}"` }],
  ['a var-file', { 'main.tf': DECLARED, 'a.json': `{"token": "${CANARY}"}` }, { 'var-file': 'a.json' }],
  ['an automatic file', { 'main.tf': DECLARED, 'a.auto.tfvars': `token = "${CANARY}"` }, {}],
  ['the environment', { 'main.tf': DECLARED }, {}, { TF_VAR_token: CANARY }],
  [
    'a default',
    { 'main.tf': `variable "token" {\n sensitive = true\n default = "${CANARY}"\n}${FAILING}` },
    {},
  ],
])('a failed plan hides a sensitive value from %s', async (_, files, inputs, env = {}) => {
  const project = new Project(files)
  Object.assign(project.env, env)
  const failure = await failureOf(project.plan(inputs))
  expect(failure.detail).toContain('Bad *** or')
  expectNoCanary(failure, project.log)
})

test('a failed plan hides a secret that only the state knows', async () => {
  const source = 'resource "terraform_data" "a" { input = sensitive(file("key.txt")) }'
  const first = new Project({ 'main.tf': source, 'key.txt': CANARY })
  await first.deploy()
  const project = new Project({
    'main.tf': `${source}\noutput "n" { value = tonumber(terraform_data.a.output) }`,
    'key.txt': CANARY,
  })
  const failure = await failureOf(
    project.plan({ backend: 'local', 'backend-config': `path=${first.path('terraform.tfstate')}` }),
  )
  expect(failure.detail).toContain('terraform_data.a.output is "***"')
  expectNoCanary(failure, project.log)
})

test('an error in secret-variables gives the line and not its text', async () => {
  const project = new Project({ 'main.tf': 'variable "token" {}\nvariable "a" {}' })
  const failure = await failureOf(project.plan({ 'secret-variables': 'a = 1\ntoken = "tiny" "x"' }))
  expect(failure.message).toContain('Missing newline after argument (secret-variables line 2)')
  expect(failure.detail).not.toContain('tiny')
})
