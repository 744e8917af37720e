import { afterAll, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { planSources } from '../../../src/terraform/plan/sources.js'
import { Project, removeProjects } from '../support/project.js'

afterAll(removeProjects)

const SETS_SECRET = { output_changes: { a: { actions: ['create'], after: 'x', after_sensitive: true } } }
const UNRELATED = { 'README.md': '', 'docs/guide.md': '', 'other/prod.tfvars': '', 'other/stack.tf': '' }
const VARIABLES = { env: 'prod', role: 'node', dir: 'policies' }

function checkout(code, files, isTracked) {
  const project = new Project({ 'main.tf': code, ...UNRELATED, ...files })
  for (const args of isTracked ? [['init'], ['add', '.']] : [])
    execFileSync('git', args, { cwd: project.workspace, stdio: 'pipe' })
  project.write({ 'plan.json': 'left by the job', 'token.txt': 'left by the job' })
  return project
}

function filesIn({ workspace, temp }, variables = VARIABLES) {
  const work = { directory: workspace, dataDirectory: path.join(temp, 'data') }
  const sources = planSources(work, SETS_SECRET, {
    baseDirectory: workspace,
    workspace: 'default',
    variables,
  })
  return [...sources.keys()].flatMap((key) => /^file:(?!main\.tf)(.*)/.exec(key)?.[1] ?? []).sort()
}

const resource = (expression) => `resource "terraform_data" "a" { input = ${expression} }\n`
const DECODED = 'locals { cfg = yamldecode(file("cfg.yaml")) }\n'

test.each([
  [
    resource('[for f in fileset(local.at, "*.sql") : file("${local.at}/${f}")]') +
      'locals { at = "${path.module}/migrations" }',
    { 'migrations/001_users.sql': '' },
  ],
  [resource('fileset("${path.module}/sql/${var.env}", "*.sql")'), { 'sql/prod/users.sql': '' }],
  [resource('fileset(path.module, "${var.dir}/*.json")'), { 'policies/admin.json': '' }],
  [resource('fileset("sql", var.pattern)'), { 'sql/users.sql': '' }],
  [resource('sensitive(templatefile("${path.module}/b/${var.env}.json", {}))'), { 'b/prod.json': '' }],
  [resource('sensitive(templatefile("b/fixed.json", {}))'), { 'b/fixed.json': '' }],
  [resource('nonsensitive(file("b/${var.env}.json"))'), { 'b/prod.json': '' }],
  [resource('file("${path.module}/${var.role}${count.index + 1}.json")'), { 'node1.json': '' }],
  [
    DECODED + resource('file("${path.module}/${local.cfg.file}")'),
    { 'cfg.yaml': 'file: app-settings.ini', 'app-settings.ini': '' },
  ],
  [DECODED + resource('file(local.cfg.file)'), { 'cfg.yaml': 'file: x/app.ini', 'x/app.ini': '' }],
  [
    'data "cloudinit_config" "c" {\npart { content = local.text }\n}\nlocals { text = file("b/${var.env}.json") }\n' +
      resource('data.cloudinit_config.c.rendered'),
    { 'b/prod.json': '' },
  ],
])('in git or not, %s', (code, files) => {
  for (const isTracked of [false, true]) {
    const project = checkout(code, files, isTracked)
    expect(filesIn(project)).toEqual(Object.keys(files).sort())
  }
})

test.each(['"${path.module}/${data.x.y.name}"', '"${local.at}/${data.x.y.name}.json"'])(
  'a file that git tracks counts though nothing spells its name: %s',
  (written) => {
    const project = checkout(resource(`file(${written})`), { 'deep/unheard-of.json': '' }, true)
    expect(filesIn(project)).toEqual(['deep/unheard-of.json'])
  },
)

test('a checkout that git cannot list fails the plan', () => {
  const project = checkout(resource('file("${path.module}/${var.env}.json")'), {}, true)
  project.write({ '.git/index': 'damaged' })
  expect(() => filesIn(project)).toThrow(/files that git tracks .* cannot be read/)
})

test.each([
  'provider "vault" {\nauth_login { jwt = file(var.token_file) }\n}',
  'locals { jwt = trimspace(file("${path.module}/${var.token_file}")) }\nprovider "vault" { token = local.jwt }',
  'data "external" "login" { query = { jwt = file(var.token_file) } }\nprovider "vault" { token = data.external.login.result.t }',
  'data "terraform_remote_state" "net" { config = { address = "a", password = file(var.token_file) } }\n' +
    resource('data.terraform_remote_state.net.outputs.id'),
  'data "http" "h" { request_headers = { Authorization = "Bearer ${file(var.token_file)}" } }\n' +
    resource('data.http.h.response_body'),
])('a file that is used only to authenticate stays out of the id: %s', (code) => {
  expect(filesIn(checkout(code, { 'package.json': '' }, true), { token_file: 'token.txt' })).toEqual([])
})
