import { expect, test } from '@jest/globals'
import { release, useProject, verdict } from './project.js'

const { github, open, push, merge, plan, run, deployed } = useProject({
  ...release('v1'),
  'start.sh': 'serve ${value}',
})

test('a merge applies the plan of the final head, and reports on the pull request', async () => {
  const pull = open(release('v2'))
  await plan(pull)
  push('main', { 'README.md': 'An unrelated change' })
  expect(verdict(await run(merge(pull)))).toBe('unverified (0)')
  expect(deployed()).toBe('v2')
  expect(github.repo.botComments().map(({ body }) => body)).toEqual([
    expect.stringContaining('Applied, with no fleet to check'),
  ])
})

test('a refused merge stays refused when it is re-run, and its plan-id approves it', async () => {
  const event = merge(open(release('v2')))
  const refused = await run(event)
  expect(verdict(refused)).toBe('not-reviewed (1)')
  expect(github.repo.botComments()[0].body).toContain(`plan-id: ${refused.outputs['plan-id']}`)
  expect(verdict(await run(github.events.rerun(event)))).toBe('not-reviewed (1)')
  expect(deployed()).toBeUndefined()

  await run(event, undefined, { 'plan-id': refused.outputs['plan-id'] })
  expect(deployed()).toBe('v2')
})

test("a variable that is made from the commit's id is named as what differs", async () => {
  const pull = open({ 'tag.tf': 'variable "tag" {}\nresource "terraform_data" "image" { input = var.tag }' })
  await plan(pull, { variables: `tag = "${pull.head}"` })
  const event = merge(pull)
  const refused = await run(event, undefined, { variables: `tag = "${event.env.GITHUB_SHA}"` })
  expect(refused.report).toMatchObject({
    failureReason: 'plan-changed',
    message: expect.stringContaining('var.tag'),
  })
})

test.each([
  ['a secret', 'sensitive("hunter2hunter2")'],
  ['an unknown value', 'terraform_data.app.id'],
])('a script that changed behind %s is refused', async (_name, value) => {
  const pull = open({
    'vm.tf': `resource "terraform_data" "vm" { input = templatefile("start.sh", { value = ${value} }) }`,
  })
  await plan(pull)
  push('main', { 'start.sh': 'wipe ${value}' })
  const refused = await run(merge(pull))
  expect(refused.report).toMatchObject({
    failureReason: 'plan-changed',
    message: expect.stringContaining('start.sh'),
  })
  expect(deployed()).toBeUndefined()
})

test('a dispatch applies only from the default branch', async () => {
  const pull = open(release('v2'))
  expect(verdict(await run(github.events.dispatch({ branch: pull.branch })))).toBe('not-reviewed (1)')
  expect(deployed()).toBeUndefined()
  await run(github.events.dispatch())
  expect(deployed()).toBe('v1')
})
