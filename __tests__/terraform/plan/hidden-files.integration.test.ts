import { afterAll, expect, test } from '@jest/globals'
import { Project, removeProjects } from '../support/project.js'

afterAll(removeProjects)

const VARIABLES = `
  variable "env" { default = "prod" }
  variable "key" {
    default   = "a-secret-value"
    sensitive = true
  }`

/** Files that a job writes into its checkout. */
const leftovers = (run) => ({
  [`gha-creds-${run}.json`]: '{}',
  'plan.json': `{"run": "${run}"}`,
  'README.md': run,
  'conf/prod.tfstate': run,
  'conf/login.json': `{"type": "service_account", "id": "${run}"}`,
  'conf/backup.json': `{"terraform_version": "1.9.0", "lineage": "${run}"}`,
})

const FILES = { 'conf/prod.json': 'v1', 'prod.json': 'v1', 'sql/a.sql': 'v1' }

async function partsOf(code, files = {}) {
  const project = new Project({ 'main.tf': `${VARIABLES}\n${code}`, ...FILES, ...leftovers('one'), ...files })
  return (await project.plan()).summary.parts
}

const filesIn = (parts) =>
  Object.keys(parts).filter((key) => key.startsWith('file:') && key !== 'file:main.tf')
const withSecretInput = (expression) => `resource "terraform_data" "a" { input = [${expression}, var.key] }`

test('a file that feeds a sensitive value changes the id, and what a job leaves beside it does not', async () => {
  const code =
    'resource "terraform_data" "a" { input = "${file("${path.module}/conf/${var.env}.json")}${var.key}" }'
  const before = await partsOf(code)
  const after = await partsOf(code, { 'conf/prod.json': 'v2', ...leftovers('two') })
  expect(Object.keys(after).filter((key) => after[key] !== before[key])).toEqual(['file:conf/prod.json'])
})

test.each([
  [withSecretInput('file("${path.module}/${var.env}.json")'), ['prod.json']],
  [
    `locals { path = format("%s/conf/%s.json", path.module, var.env) }\n${withSecretInput('file(local.path)')}`,
    ['conf/prod.json', 'prod.json'],
  ],
  [withSecretInput('[for name in fileset(path.module, "sql/*.sql") : file(name)]'), ['sql/a.sql']],
  [
    'resource "terraform_data" "a" {\nprovisioner "local-exec" { command = file("conf/${var.env}.json") }\n}',
    ['conf/prod.json'],
  ],
  [
    `locals { text = file("conf/\${var.env}.json") }
    resource "terraform_data" "first" {}
    resource "terraform_data" "a" { input = "\${local.text}\${terraform_data.first.id}" }`,
    ['conf/prod.json'],
  ],
  ['resource "terraform_data" "shown" { input = file("conf/${var.env}.json") }', []],
  [withSecretInput('sensitive(file("conf/${var.env}.json"))'), []],
])('%s', async (code, expected) => {
  expect(filesIn(await partsOf(code))).toEqual(expected.map((name) => `file:${name}`))
})
