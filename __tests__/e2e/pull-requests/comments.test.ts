import { expect, test } from '@jest/globals'
import { runAction } from '../../../emulator/runner/index.js'
import { release, useProject, verdict } from './project.js'

const project = useProject()
const { github, open, push, plan, run, say, deployed } = project

test('a pull request is planned, applied by a comment and gated, all in one comment', async () => {
  const pull = open(release('v2'))
  const planned = await plan(pull)
  const [comment] = github.repo.botComments()
  expect(planned.outputs).toMatchObject({
    'has-changes': 'true',
    'comment-url': expect.stringContaining(String(comment.id)),
  })
  for (const text of ['terraform_data.app', '/terraform apply root', planned.outputs['plan-id']])
    expect(comment.body).toContain(text)

  const applied = await run(say(pull), pull)
  expect(verdict(applied)).toBe('unverified (0)')
  expect(applied.annotations).toEqual([])
  expect(comment.body).toContain('ℹ️ Applied, with no fleet to check')
  expect(applied.outputs).toMatchObject({
    'plan-id': planned.outputs['plan-id'],
    'terraform-outputs': '{"version":"v2"}',
  })
  expect(github.repo.botComments()).toEqual([comment])
  expect(comment.body).toContain(applied.summary.trim())
  expect(github.repo.comments[1].reactions).toMatchObject([{ content: 'eyes' }])
  expect(github.repo.statuses).toMatchObject([
    { sha: pull.head, state: 'pending', context: 'Terraform Health Gate / apply root' },
    { sha: pull.head, state: 'success', targetUrl: applied.report.runUrl },
  ])
})

test('after a push the old plan is refused, and only a new comment applies the new one', async () => {
  const pull = open(release('v2'))
  await plan(pull)
  push(pull, release('v3'))
  const event = say(pull)
  const refused = await run(event, pull)
  expect(verdict(refused)).toBe('not-reviewed (1)')
  expect(refused.annotations.at(-1)?.message).toContain(`plan-id: ${refused.outputs['plan-id']}`)
  expect(github.repo.botComments()[0].body).toContain('"v3"')
  expect(github.repo.statuses.at(-1)?.state).toBe('failure')

  expect(verdict(await run(github.events.rerun(event), pull))).toBe('not-reviewed (1)')
  expect(deployed()).toBeUndefined()
  await run(say(pull), pull)
  expect(deployed()).toBe('v3')
})

test('resolve needs no checkout, and says what to run and on which commit', async () => {
  const pull = open(release('v2'))
  const inputs = { command: 'resolve', 'working-directory': 'infra', 'var-file': 'prod.tfvars' }
  const resolved = await runAction({ github, event: say(pull), inputs })
  expect(resolved.outputs).toMatchObject({
    result: 'resolved',
    command: 'apply',
    ref: pull.head,
    'pr-number': '1',
    'stack-key': expect.stringMatching(/^\w{16}$/),
  })
  const chat = await runAction({ github, event: say(pull, 'Nice'), inputs })
  expect([verdict(chat), chat.outputs.command]).toEqual(['skipped (0)', undefined])
  expect([...github.repo.statuses, ...github.repo.botComments()]).toEqual([])
})

test('with a read-only token the plan is in the job summary', async () => {
  const planned = await plan(open(release('v2'), { fork: true }), { 'github-token': github.readOnlyToken })
  expect(planned.exitCode).toBe(0)
  expect(planned.summary).toContain('terraform_data.app')
  expect(github.repo.comments).toEqual([])
})

test('a slow plan, failed or not, does not replace the plan of a later push', async () => {
  const pull = open(release('v2'))
  const [stale, event] = [{ ...pull }, github.events.pullRequest(pull)]
  push(pull, release('v3'))
  await plan(pull)
  expect(verdict(await run(event, stale))).toBe('planned (0)')
  expect(verdict(await run(event, stale, { 'var-file': 'missing.tfvars' }))).toBe('invalid-input (1)')
  expect(github.repo.botComments()[0].history).toEqual([expect.stringContaining('"v3"')])
})

test('two stacks keep two comments, and the label picks the one to apply', async () => {
  const pull = open(release('v2'))
  const [staging, prod] = [
    { environment: 'staging' },
    { environment: 'prod', 'backend-config': `path=${project.workspace.outside('prod.tfstate')}` },
  ]
  for (const stack of [staging, prod]) await plan(pull, stack)
  const event = say(pull, '/terraform apply root-staging')
  expect(verdict(await run(event, pull, prod))).toBe('skipped (0)')
  await run(event, pull, staging)
  expect(deployed()).toBe('v2')
  expect(github.repo.botComments().map(({ body }) => body.includes('To apply'))).toEqual([false, true])
})
