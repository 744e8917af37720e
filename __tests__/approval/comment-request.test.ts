import { beforeEach, describe, expect, test } from '@jest/globals'
import { readRequest } from '../../src/approval/read-request.js'
import type { Pull, WorkflowEvent } from '../../emulator/github/index.js'
import { useGitHub } from '../github/emulated.js'
import { jobFor } from '../support/job.js'
import { PLAN, reviewSteps } from './review-steps.js'

const github = useGitHub()
const { say, post } = reviewSteps(github)
let pull: Pull
beforeEach(() => void (pull = github.repo.openPull()))

const read = (event: WorkflowEvent, inputs = {}) => readRequest(jobFor(github, event, inputs))
const refusal = (event: WorkflowEvent, inputs = {}) =>
  read(event, inputs).then(JSON.stringify, ({ reason, message }) => `${reason}: ${message}`)
const reactions = () => github.repo.comments.flatMap((comment) => comment.reactions.map((it) => it.content))

test.each(['admin', 'maintain', 'write'] as const)('the %s role may apply the head commit', async (role) => {
  github.repo.roles.someone = role
  expect(await read(say(pull, '/terraform apply', 'someone'))).toMatchObject({
    command: 'apply',
    ref: pull.head,
  })
  expect(reactions()).toEqual(['eyes'])
})

test.each(['triage', 'read', 'none'] as const)(
  'the %s role may not, whatever the inputs say',
  async (role) => {
    github.repo.roles.someone = role
    const event = say(pull, '/terraform apply', 'someone')
    for (const inputs of [{}, { command: 'apply', 'auto-approve': 'true' }, { command: 'plan' }])
      expect(await refusal(event, inputs)).toMatch(/^not-authorized: someone needs write/)
    expect(reactions()).toEqual(['-1'])
  },
)

test('a permission that cannot be read is no permission', async () => {
  github.fail('repos/get-collaborator-permission-level', { status: 500 })
  expect(await refusal(say(pull))).toMatch(/^github-access/)
})

test.each<[string, () => WorkflowEvent]>([
  ['chat', () => say(pull, 'Ship it')],
  ['a bot', () => say(pull, '/terraform apply', 'renovate[bot]')],
  [
    'an edit',
    () => github.events.issueComment(github.repo.comment(1, 'admin', '/terraform apply'), 'edited'),
  ],
  ['a plain issue', () => say({ ...pull, number: github.repo.openIssue() })],
])('%s is skipped, with no call to GitHub', async (_name, event) => {
  expect(await read(event(), { command: 'apply', 'auto-approve': 'true' })).toHaveProperty('skip')
  expect(github.requests).toEqual([])
})

test('a step runs only what changes nothing, unless the comment asks for it', async () => {
  const event = say(pull, '/terraform plan')
  expect(await read(event, { command: 'apply' })).toEqual({ skip: 'The comment does not ask for apply.' })
  expect(await read(event, { command: 'gate' })).toMatchObject({ command: 'gate' })
  expect(await refusal(event, { command: 'destroy' })).toMatch(/^invalid-input: command: destroy cannot/)
})

test.each(['plan', 'apply', 'gate', 'unlock 1'])(
  '%s never runs a fork or an abandoned change',
  async (verb) => {
    const fork = github.repo.openPull({ fork: true })
    expect(await refusal(say(fork, `/terraform ${verb}`))).toMatch(/^not-authorized: .* fork/)
    github.repo.close(pull)
    expect(await refusal(say(pull, `/terraform ${verb}`))).toMatch(/closed without being merged/)
  },
)

test('after a merge, gate and unlock run from the default branch, and plan and apply not at all', async () => {
  github.repo.merge(pull)
  const ref = github.repo.push('main')
  expect(await read(say(pull, '/terraform gate'))).toMatchObject({ command: 'gate', ref })
  expect(await read(say(pull, '/terraform unlock 17'))).toMatchObject({ command: 'unlock', ref, id: '17' })
  for (const verb of ['plan', 'apply'])
    expect(await refusal(say(pull, `/terraform ${verb}`))).toMatch(/is merged/)
})

test('apply-requires binds an apply, auto-approved or not, and no plan', async () => {
  github.repo.push('main')
  expect(await refusal(say(pull), { 'auto-approve': 'true' })).toMatch(/^not-reviewed: .*"up-to-date"/)
  expect(await read(say(pull, '/terraform plan'))).toMatchObject({ command: 'plan' })
  expect(await read(say(pull), { 'apply-requires': 'none' })).toMatchObject({ command: 'apply' })
})

test('help is answered in a reply', async () => {
  expect(await read(say(pull, '/terraform help'), { label: 'web' })).toHaveProperty('skip')
  expect(github.repo.botComments()[0].body).toContain('`/terraform apply web`')
})

describe('with several stacks', () => {
  const [web, db] = [{ 'working-directory': 'web' }, { 'working-directory': 'db' }]

  test('apply needs the label, and plan does not', async () => {
    for (const stack of [web, db]) await post(pull, PLAN, stack)
    expect(await refusal(say(pull), web)).toBe(
      'invalid-input: This pull request has several stacks: web, db.',
    )
    expect(await read(say(pull, '/terraform apply WEB'), web)).toMatchObject({ command: 'apply' })
    expect(await read(say(pull, '/terraform plan'), web)).toMatchObject({ command: 'plan' })
  })

  test('apply with no label is for the only stack that was planned', async () => {
    await post(pull, PLAN, web)
    expect(await read(say(pull), web)).toMatchObject({ command: 'apply' })
    expect(await read(say(pull), db)).toHaveProperty('skip')
  })

  test('a label that two of them share applies neither', async () => {
    for (const prefix of ['staging', 'prod']) await post(pull, PLAN, { 'backend-config': `prefix=${prefix}` })
    const event = say(pull, '/terraform apply root')
    expect(await refusal(event, { 'backend-config': 'prefix=prod' })).toMatch(
      /several stacks are called root/,
    )
  })
})

test('unlock runs the head only while apply-requires holds, and otherwise the default branch', async () => {
  const unlock = (inputs = {}) => read(say(pull, '/terraform unlock 17'), inputs)
  expect(await unlock()).toMatchObject({ command: 'unlock', ref: pull.head })
  expect(await unlock({ 'apply-requires': 'approved' })).toMatchObject({ ref: github.repo.tip() })
  const ref = github.repo.push('main')
  expect(await unlock()).toMatchObject({ command: 'unlock', ref })
})
