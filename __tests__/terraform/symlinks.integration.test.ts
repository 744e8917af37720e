import fs from 'node:fs'
import { afterAll, expect, test } from '@jest/globals'
import { planSources } from '../../src/terraform/plan/sources.js'
import { failureOf, Project, removeProjects } from './support/project.js'

afterAll(removeProjects)

const shared = (command) =>
  `resource "terraform_data" "a" {\n  provisioner "local-exec" { command = "${command}" }\n}`

const FILES = {
  'stacks/web/main.tf': `
    variable "size" {}
    module "shared" { source = "../shared" }
    resource "terraform_data" "web" { input = "good \${var.size}" }`,
  'stacks/shared/main.tf': shared('echo reviewed'),
  'stacks/common.tfvars': 'size = 2',
}
const INPUTS = { 'working-directory': 'prod', 'var-file': '../common.tfvars' }

function linkedProject(files = {}, target = () => 'stacks/web') {
  const project = new Project({ ...FILES, ...files })
  fs.symlinkSync(target(project), project.path('prod'))
  return project
}

test('a linked root finds its files as Terraform does, and its modules enter the id', async () => {
  const project = linkedProject({ 'common.tfvars': 'size = 99' })
  const before = await project.plan(INPUTS)
  expect(before.inputs.varFiles).toEqual(['stacks/common.tfvars'])
  expect(JSON.stringify(project.log)).toContain(
    'stacks/common.tfvars is read, as Terraform would, and not common.tfvars',
  )
  expect(JSON.stringify(before.summary.changes)).toContain('good 2')
  project.write({ 'stacks/shared/main.tf': shared('echo edited') })
  const { parts } = (await project.plan(INPUTS)).summary
  expect(Object.keys(parts).filter((key) => parts[key] !== before.summary.parts[key])).toEqual([
    'file:stacks/shared/main.tf',
  ])
})

test('a file beside the link is found when there is none beside its target', async () => {
  const project = linkedProject({ 'top.tfvars': 'size = 5' })
  const { inputs } = await project.plan({ ...INPUTS, 'var-file': '../top.tfvars' })
  expect(inputs.varFiles).toEqual(['top.tfvars'])
})

test('a backend file that is beside both the link and its target is refused', async () => {
  const project = linkedProject({ 'state.conf': 'path = "a"', 'stacks/state.conf': 'path = "b"' })
  const failure = await failureOf(
    project.plan({ ...INPUTS, backend: 'local', 'backend-config': '../state.conf' }),
  )
  expect(failure.message).toContain('../state.conf could mean stacks/state.conf or state.conf')
})

test('the stack is the same before and after the checkout', () => {
  const inputs = { ...INPUTS, backend: 's3', 'backend-config': '../state.conf' }
  const { stack } = linkedProject({ 'stacks/state.conf': 'key = "a"' }).options(inputs)
  expect(stack).toEqual(new Project().options(inputs).stack)
  expect(stack.label).toBe('prod')
})

test('a linked workspace gives the id of a plain one', async () => {
  const files = { 'main.tf': 'resource "terraform_data" "a" { input = abspath(path.root) }' }
  const linked = new Project(files)
  fs.symlinkSync(linked.workspace, `${linked.home}/link`)
  linked.workspace = `${linked.home}/link`
  expect((await linked.plan()).summary.id).toBe((await new Project(files).plan()).summary.id)
})

test.each([
  ['relative', () => 'stacks/web', true],
  ['absolute', (project) => project.path('stacks/web'), true],
  ['uncommitted', () => 'stacks/web', false],
])(
  'through a link that is %s, a rollback runs the earlier code and files',
  async (_, target, isCommitted) => {
    const project = linkedProject({}, target)
    const earlier = project.path('../earlier')
    fs.cpSync(project.workspace, earlier, { recursive: true, verbatimSymlinks: true })
    if (!isCommitted) fs.unlinkSync(`${earlier}/prod`)
    project.write({
      'stacks/web/main.tf': FILES['stacks/web/main.tf'].replace('good', 'bad'),
      'stacks/common.tfvars': 'size = 3',
    })
    await project.inSession(INPUTS, async (session) => {
      const release = await session.plan({})
      await session.apply(release)
      const { summary } = await (await session.at(earlier, release.inputs)).plan({})
      expect(summary.changes).toMatchObject([{ action: 'update' }])
      expect(summary.changes[0].attributes[0]).toMatchObject({ before: '"bad 3"', after: '"good 2"' })
    })
  },
)

const sourcesOf = (project, modules, called) => {
  project.write({ '.terraform/modules/modules.json': JSON.stringify({ Modules: modules }) })
  return planSources(
    { directory: project.workspace, dataDirectory: project.path('.terraform') },
    { configuration: { root_module: { module_calls: called } } },
    { baseDirectory: project.workspace, workspace: 'default', variables: {} },
  )
}

test('a module whose folder is missing is an error, unless the code has dropped it', () => {
  const project = new Project({ 'main.tf': '' })
  const modules = [{ Key: 'db', Dir: 'gone' }]
  expect(() => sourcesOf(project, modules, { db: {} })).toThrow('The folder of module db cannot be found')
  expect([...sourcesOf(project, modules, {}).keys()]).toEqual(['file:main.tf'])
})

test('files of one name outside the repository all count', () => {
  const project = new Project({ 'main.tf': '', '../a/main.tf': '# a', '../b/main.tf': '# b' })
  const modules = ['a', 'b'].map((name) => ({ Key: name, Dir: `../${name}` }))
  expect(sourcesOf(project, modules, {}).get('file:../main.tf')).toEqual(['# a', '# b'])
})

test('scripts in a linked folder count, and a circular link is followed only once', () => {
  const project = new Project({
    'main.tf': 'locals { a = file("roles/${var.role}") }',
    'roles/a.sh': '',
    'lib/b.sh': '',
  })
  fs.symlinkSync('../lib', project.path('roles/lib'))
  fs.symlinkSync('../roles', project.path('lib/back'))
  expect([...sourcesOf(project, [], {}).keys()]).toEqual([
    'file:main.tf',
    'file:roles/a.sh',
    'file:roles/lib/b.sh',
  ])
})
