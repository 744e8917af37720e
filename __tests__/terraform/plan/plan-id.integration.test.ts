import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { Project, removeProjects } from '../support/project.js'

afterAll(removeProjects)

const LONG = 'echo "a line that is long enough to be searched for in pieces, wherever it is copied to"\n'

const FILES = {
  'infra/main.tf': `
    variable "key" { sensitive = true }
    variable "token" {}
    variable "script" {}
    resource "terraform_data" "first" {}
    resource "terraform_data" "web" {
      input = {
        marked   = templatefile("\${path.module}/../scripts/boot.tftpl", { key = var.key })
        joined   = "\${var.script}\${var.key}"
        unmarked = "token=\${var.token}"
        folder   = abspath(path.module)
      }
    }
    module "part" {
      source = "./part"
      id     = terraform_data.first.id
    }`,
  'infra/part/main.tf':
    'variable "id" {}\nresource "terraform_data" "a" { input = "${var.id}${file("${path.module}/run")}" }',
  'infra/part/run': 'run v1\n',
  'scripts/boot.tftpl': 'boot v1 ${key}\n',
}

async function summaryOf(
  files = {},
  { key = 'first-key-value', token = 'first-token-value', script = `${LONG}v1` } = {},
) {
  const inputs = {
    'working-directory': 'infra',
    variables: JSON.stringify({ key, script }),
    'secret-variables': JSON.stringify({ token }),
  }
  return (await new Project({ ...FILES, ...files }).plan(inputs)).summary
}

let base
beforeAll(async () => (base = await summaryOf()))

test('another checkout path, unrelated files and other secrets give the same id', async () => {
  const unrelated = { 'infra/README.md': 'Hello', 'infra/lint.sh': 'true', 'scripts/other.sh': 'true' }
  const other = await summaryOf(unrelated, { key: 'second-key-value', token: 'second-token-value' })
  expect(other.parts).toEqual(base.parts)
  expect(other.id).toBe(base.id)
})

test.each([
  [
    'a template that feeds a sensitive value',
    { 'scripts/boot.tftpl': 'boot v2 ${key}\n' },
    {},
    'file:scripts/boot.tftpl',
  ],
  ['a file that feeds an unknown value', { 'infra/part/run': 'run v2\n' }, {}, 'file:infra/part/run'],
  ['a variable that feeds a sensitive value', {}, { script: `${LONG}v2` }, 'var.script'],
])('%s changes the id, and is named', async (_, files, variables, part) => {
  const other = await summaryOf(files, variables)
  expect(other.id).not.toBe(base.id)
  expect(Object.keys(other.parts).filter((key) => other.parts[key] !== base.parts[key])).toEqual([part])
})
