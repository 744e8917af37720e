import fs from 'node:fs'
import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import { failureOf, Project, removeProjects } from './support/project.js'

afterAll(removeProjects)

function projectWith(env) {
  const project = new Project({
    'main.tf': `variable "image" { default = "old" }
      resource "terraform_data" "a" {}
      output "image" { value = var.image }`,
  })
  Object.assign(project.env, env)
  return project
}

test.each([
  ['terraform', 'TF_CLI_ARGS_plan'],
  ['terraform', 'TF_CLI_ARGS'],
  ['tofu', 'TF_CLI_ARGS'],
])('%s deploys with the usual options in %s', async (tool, name) => {
  const project = projectWith({
    [name]: `-detailed-exitcode -no-color -out "my plan" --json -auto-approve -compact-warnings -input=false
      -lock=false -lock-timeout 1m -var 'image=a -json "b"'`,
  })
  expect((await project.deploy({ tool })).outputs.image.value).toBe('a -json "b"')
  expect(fs.existsSync(project.path('my plan'))).toBe(false)
})

test('exit code 2 from a crash fails the plan, even after the plan was saved', async () => {
  const project = projectWith({ TF_CLI_ARGS_plan: '-detailed-exitcode' })
  project.write({
    '../bin/terraform': `#!/bin/sh
      PATH=\${PATH#*:} terraform "$@" || exit
      if [ "$1" = plan ]; then echo 'panic: runtime error' >&2; exit 2; fi`,
  })
  fs.chmodSync(project.path('../bin/terraform'), 0o755)
  project.env.PATH = `${project.path('../bin')}${path.delimiter}${project.env.PATH}`
  expect(await failureOf(project.plan())).toMatchObject({
    reason: 'plan-failed',
    message: expect.stringContaining('exited with code 2'),
    detail: expect.stringContaining('panic'),
  })
})

test('-destroy is refused, unless the run is a destroy', async () => {
  await projectWith({ TF_CLI_ARGS_plan: '-destroy' }).inSession({}, async (session) => {
    expect(await failureOf(session.plan({}))).toMatchObject({
      reason: 'invalid-input',
      message: expect.stringMatching(/^TF_CLI_ARGS_plan: -destroy/),
    })
    expect((await session.plan({ destroy: true })).summary.changes).toEqual([])
  })
})

test('an option that leaves changes out of the plan gets a warning', async () => {
  const project = projectWith({ TF_CLI_ARGS_plan: '-refresh-only -destroy=false' })
  await project.plan()
  expect(JSON.stringify(project.log)).toContain('TF_CLI_ARGS_plan holds -refresh-only')
})
