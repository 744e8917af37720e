import fs from 'node:fs'
import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { Project, removeProjects } from './support/project.js'

afterAll(removeProjects)

const RESOURCE = 'resource "terraform_data" "a" {}'

test.each([
  ['terraform', 'const = true'],
  ['tofu', ''],
])('%s gets the variable for a computed source in a child module', async (tool, flag) => {
  const project = new Project({
    'main.tf': `variable "from" { ${flag} }\nmodule "child" {\n source = "./child"\n from = var.from\n}`,
    'child/main.tf': `variable "from" { ${flag} }\nmodule "leaf" { source = var.from }`,
    'leaf/main.tf': RESOURCE,
    'more.tfvars': 'undeclared = 1',
  })
  const state = await project.deploy({ tool, variables: 'from = "../leaf"', 'var-file': 'more.tfvars' })
  expect(state.resources).toMatchObject([{ address: 'module.child.module.leaf.terraform_data.a' }])
})

test('tofu gets variables for its backend and its encryption, and reads versions.tofu', async () => {
  const project = new Project({
    'versions.tf': 'terraform { required_version = ">= 99" }',
    'versions.tofu': 'terraform { required_version = ">= 1.10" }',
    'terraform.tfvars': 'p = "overridden.tfstate"',
    'main.tf': `${RESOURCE}
      variable "prod" { type = bool }
      variable "p" {}
      variable "phrase" { sensitive = true }
      variable "ratio" { type = number }
      variable "zones" { type = set(string) }
      variable "shape" { type = object({ a = string, b = optional(number, 1) }) }
      variable "nothing" { default = "x" }
      terraform {
        backend "local" { path = !var.prod ? "a" : var.p }
        encryption {
          key_provider "pbkdf2" "key" {
            passphrase = var.phrase
            iterations = 200000
          }
          method "aes_gcm" "main" { keys = key_provider.pbkdf2.key }
          state { method = method.aes_gcm.main }
          plan { method = method.aes_gcm.main }
        }
      }`,
  })
  const state = await project.deploy({
    tool: 'tofu',
    variables:
      'prod = true\np = "prod.tfstate"\nratio = 0.1\nzones = ["b", "a"]\nshape = { a = 1 }\nnothing = null',
    'secret-variables': 'phrase = "a passphrase that is long enough"',
  })
  expect(state.resources).toHaveLength(1)
  expect(fs.readFileSync(project.path('prod.tfstate'), 'utf8')).toContain('encrypted_data')
})

test('a command that rejects variables gets them once, and then runs without them', async () => {
  // The refusals are worded as Terraform 1.9.8 and OpenTofu 1.9.1 word them.
  const refusal = {
    type: 'diagnostic',
    diagnostic: { severity: 'error', summary: "Can't set variables when applying a saved plan" },
  }
  const project = new Project({
    'main.tf': 'variable "image" {}\nresource "terraform_data" "a" { input = var.image }',
    '../bin/refusal.json': `${JSON.stringify(refusal)}\n`,
    '../bin/tofu': `#!/bin/sh
      here=$(dirname "$0")
      case "$* $TF_CLI_ARGS" in
        init*|plan*) ;;
        apply*-var*) echo "$1" >> "$here/refused"; cat "$here/refusal.json"; exit 1 ;;
        *-var*) echo "$1" >> "$here/refused"; echo 'flag provided but not defined: -var-file' >&2; exit 1 ;;
      esac
      PATH=\${PATH#*:} exec tofu "$@"`,
  })
  fs.chmodSync(project.path('../bin/tofu'), 0o755)
  project.env.PATH = `${project.path('../bin')}${path.delimiter}${project.env.PATH}`
  project.env.TF_CLI_ARGS = '-var image=v1'
  await project.inSession({ tool: 'tofu', variables: 'image = "v2"' }, async (session) => {
    await session.apply(await session.plan({}))
    await session.state()
    expect((await session.state()).resources).toMatchObject([{ values: { input: { value: 'v2' } } }])
  })
  expect(fs.readFileSync(project.path('../bin/refused'), 'utf8')).toBe('show\napply\nstate\n')
})
