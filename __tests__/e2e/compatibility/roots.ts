// The roots and inputs from which stored.json was recorded. Changing one makes that recording useless.
import { execFileSync } from 'node:child_process'
import type { Workspace } from '../../../emulator/runner/index.js'

const local = { backend: 'local', 'backend-config': 'path=state/terraform.tfstate' }

export const FILES = {
  'plain/main.tf': `
    variable "image" {}
    resource "terraform_data" "app" { input = var.image }
    output "image" { value = var.image }`,
  'full/main.tf': `
    terraform {
      required_version = ">= 1.5"
      backend "local" {}
    }
    variable "size" { type = number }
    variable "tags" { type = map(string) }
    variable "password" { sensitive = true }
    variable "account" {}
    module "web" {
      source   = "../modules/web"
      for_each = var.tags
      script   = templatefile("\${path.module}/start.sh.tftpl", { password = var.password })
    }
    resource "terraform_data" "copy" { input = { size = var.size, account = var.account, at = path.cwd } }
    output "password" {
      value     = var.password
      sensitive = true
    }`,
  'full/start.sh.tftpl': '#!/bin/sh\nserve --password ${password}\n',
  'full/prod.tfvars': 'size = 3\r\ntags = { team = "Zürich" }\r\n',
  'full/prod.tfbackend': 'path = "state/prod.tfstate"\n',
  'modules/web/main.tf': `
    variable "script" {}
    resource "terraform_data" "vm" { input = var.script }`,
  'computed/main.tf': `
    variable "role" { default = "web" }
    resource "terraform_data" "role" { input = file("\${path.module}/roles/\${var.role}.json") }`,
  'computed/roles/web.json': '{ "port": 80 }',
  'computed/roles/setup.sh': 'true\n',
}

export const PLAIN = { 'working-directory': 'plain', variables: 'image = "v1"', ...local }

export const STACKS = {
  plain: PLAIN,
  'modules, files and secrets': {
    'working-directory': 'full',
    'var-file': 'prod.tfvars',
    'backend-config': 'prod.tfbackend',
    'secret-variables': 'password = "correct-horse"\naccount = "{\\"user\\": \\"battery-staple\\"}"',
    environment: 'Production',
    workspace: 'blue',
  },
  'a computed path, with OpenTofu': { 'working-directory': 'computed', tool: 'tofu', ...local },
}

/** Checks out the workspace's files as a commit whose id is always the same. */
export function fixedCommit(workspace: Workspace) {
  const fields = { NAME: 'test', EMAIL: 'test@example.com', DATE: '2026-01-01T00:00:00Z' }
  const people = Object.entries(fields).flatMap(([name, value]) => [
    [`GIT_AUTHOR_${name}`, value],
    [`GIT_COMMITTER_${name}`, value],
  ])
  const env = { PATH: process.env.PATH, ...Object.fromEntries(people) }
  const args = ['commit-tree', '-m', 'Release', 'HEAD^{tree}']
  const commit = execFileSync('git', args, { cwd: workspace.path, env }).toString().trim()
  workspace.checkout(commit)
  return commit
}
