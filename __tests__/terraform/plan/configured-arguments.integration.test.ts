import { afterAll, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { configuredArguments } from '../../../src/terraform/plan/configured-arguments.js'
import { moduleBlocks } from '../../../src/terraform/plan/installed-modules.js'
import { Project, removeProjects } from '../support/project.js'

afterAll(removeProjects)

const files = (size: number) => ({
  'child/main.tf': `
    variable "size" { default = null }
    resource "terraform_data" "group" { input = var.size }`,
  'main.tf': `
    variable "size" { default = 2 }
    locals { size = 2 }
    resource "terraform_data" "omitted" {}
    resource "terraform_data" "null" { input = null }
    resource "terraform_data" "literal" { input = 0 }
    resource "terraform_data" "variable" { input = var.size }
    resource "terraform_data" "computed" { input = local.size }
    resource "terraform_data" "list" { input = [local.size] }
    resource "terraform_data" "changed" { input = local.size + ${size} }
    resource "terraform_data" "ignored" {
      input = ${size}
      lifecycle { ignore_changes = [input] }
    }
    module "unset" { source = "./child" }
    module "set" {
      for_each = toset(["a.b]"])
      source   = "./child"
      size     = var.size
    }`,
})

test('a plan tells which arguments the code sets, through variables and modules', async () => {
  const project = new Project(files(1))
  const inputs = { backend: 'local', 'backend-config': `path=${project.home}/state` }
  expect((await project.deploy(inputs)).resources[0].configured).toBeUndefined()
  project.write(files(2))

  const { resources } = (await project.plan(inputs)).priorState
  expect(
    Object.fromEntries(resources.map(({ address, configured }) => [address, configured('input')])),
  ).toEqual({
    'terraform_data.omitted': 'no',
    'terraform_data.null': 'no',
    'terraform_data.literal': 'yes',
    'terraform_data.variable': 'yes',
    'terraform_data.computed': 'unknown',
    'terraform_data.list': 'unknown',
    'terraform_data.changed': 'yes',
    'terraform_data.ignored': 'unknown',
    'module.unset.terraform_data.group': 'no',
    'module.set["a.b]"].terraform_data.group': 'yes',
  })
})

test('a null variable leaves an argument unset only when it is passed bare', () => {
  const project = new Project({
    'child/main.tf': files(1)['child/main.tf'],
    'main.tf': `
      variable "size" { default = null }
      resource "terraform_data" "bare" { input = var.size }
      resource "terraform_data" "fallback" { input = coalesce(var.size, 1) }
      module "bare" {
        source = "./child"
        size   = var.size
      }
      module "fallback" {
        source = "./child"
        size   = coalesce(var.size, 1)
      }`,
  })
  const terraform = (...args) => execFileSync('terraform', args, { cwd: project.workspace, encoding: 'utf8' })
  terraform('init')
  terraform('apply', '-auto-approve')
  terraform('plan', '-out=saved')
  const plan = JSON.parse(terraform('show', '-json', 'saved'))
  const blocks = moduleBlocks({ directory: project.workspace, dataDirectory: project.path('.terraform') })
  const state = {
    resources: plan.resource_changes.map(({ address, change }) => ({ address, values: change.after })),
  }

  const { resources } = configuredArguments(plan, blocks)(state)
  expect(
    Object.fromEntries(resources.map(({ address, configured }) => [address, configured('input')])),
  ).toEqual({
    'terraform_data.bare': 'no',
    'terraform_data.fallback': 'unknown',
    'module.bare.terraform_data.group': 'no',
    'module.fallback.terraform_data.group': 'unknown',
  })
})
