import { beforeEach, describe, expect, test } from '@jest/globals'
import { markPlanUsed } from '../../src/approval/mark-plan-used.js'
import { stackComment } from '../../src/publish/destination.js'
import type { Pull } from '../../emulator/github/index.js'
import { useGitHub } from '../github/emulated.js'
import { jobFor } from '../support/job.js'
import { OTHER_PLAN, PLAN, planOf, reviewSteps } from './review-steps.js'

const github = useGitHub()
const { say, post, attempt } = reviewSteps(github)
let pull: Pull
beforeEach(() => void (pull = github.repo.openPull()))

const merge = () => github.events.push(github.repo.merge(pull))

describe.each([
  ['comment', () => say(pull)],
  ['merge', merge],
])('a %s', (name, approve) => {
  test('approves the posted plan once', async () => {
    await post(pull)
    const event = approve()
    expect(await attempt(event)).toBe('approved')
    expect(await attempt(event)).toMatch(/^not-reviewed: .*has been used/)
  })

  test('approves nothing while no plan has been posted', async () => {
    expect(await attempt(approve())).toBe(
      `not-reviewed: No plan was posted for this stack before the ${name}.`,
    )
  })

  test("does not approve another stack's plan", async () => {
    await post(pull, PLAN, { label: 'web', environment: 'staging' })
    expect(await attempt(approve(), PLAN, { label: 'web', environment: 'prod' })).toMatch(
      /No plan was posted/,
    )
  })

  test('does not approve the plan of an earlier head, even an equal one', async () => {
    await post(pull)
    github.repo.push(pull)
    expect(await attempt(approve())).toMatch(/^not-reviewed: The posted plan is for commit/)
  })

  test('does not approve a plan that was posted after it', async () => {
    const opened = { ...pull }
    const event = approve()
    await post(opened)
    expect(await attempt(event)).toBe(`not-reviewed: The plan was posted after the ${name}.`)
  })

  test('still approves when the same plan is posted again while it waits', async () => {
    const opened = { ...pull }
    await post(opened)
    const event = approve()
    await post(opened)
    expect(await attempt(event)).toBe('approved')
  })

  test('names what differs, posts the new plan, and does not approve that on a second try', async () => {
    await post(pull)
    const event = approve()
    expect(await attempt(event, OTHER_PLAN)).toBe(
      'plan-changed: The plan differs from the reviewed one in a.changed, a.dropped, a.added.',
    )
    expect(github.repo.botComments().map(({ body }) => body)).toEqual([
      expect.stringContaining(OTHER_PLAN.id),
    ])
    expect(await attempt(event, OTHER_PLAN)).toMatch(/^not-reviewed/)
    expect(await attempt(github.events.rerun(event), OTHER_PLAN)).toMatch(/^not-reviewed/)
  })

  test.each(['issues/list-comments', 'issues/update-comment'])('fails when %s does', async (operation) => {
    await post(pull)
    github.fail(operation, { status: 500 })
    await expect(attempt(approve())).rejects.toMatchObject({ reason: 'github-access' })
  })

  test("survives a lost reply to the plan's use", async () => {
    await post(pull)
    github.fail('issues/update-comment', { status: 502, times: 1, afterEffect: true })
    expect(await attempt(approve())).toBe('approved')
  })

  test('is not used up by a preview', async () => {
    await post(pull)
    const event = approve()
    expect(await attempt(event, PLAN, { preview: 'true' })).toMatch(/^planned/)
    expect(github.repo.botComments()[0].history).toHaveLength(1)
    expect(await attempt(event, PLAN, { 'previewed-plan-id': PLAN.id })).toBe('approved')
  })
})

test('a new comment approves the plan that a refusal posted', async () => {
  await attempt(say(pull))
  expect(await attempt(say(pull))).toBe('approved')
})

test('a re-run never approves, even once the rule that refused the comment holds', async () => {
  github.repo.requiredApprovals = 1
  await post(pull)
  const event = say(pull)
  await expect(attempt(event)).rejects.toThrow('a required review is missing')
  github.repo.review(pull, 'reviewer')
  expect(await attempt(github.events.rerun(event))).toMatch(/^not-reviewed: A re-run/)
})

test('a comment that names an id approves only that plan, and not once it is used', async () => {
  const naming = () => say(pull, `/terraform apply ${PLAN.id}`)
  expect(await attempt(naming(), OTHER_PLAN)).toMatch(/^plan-changed/)
  await post(pull)
  expect(await attempt(naming())).toBe('approved')
  expect(await attempt(naming())).toMatch(/has been used/)
})

test('a plan to destroy withdraws the posted plan, and is never approved in its place', async () => {
  await post(pull)
  await post(pull, { ...PLAN, destroy: true })
  expect(await attempt(say(pull))).toMatch(/No plan was posted/)
})

test.each([
  ['a dispatch on the default branch', 'dispatch', {}, /^approved/],
  ['a push that merges nothing', 'push', {}, /^not-reviewed: This push does not merge/],
  ['a schedule', 'schedule', {}, /^not-reviewed/],
  ['auto-approve', 'schedule', { 'auto-approve': 'true' }, /^approved/],
  ["the plan's id", 'schedule', { 'plan-id': PLAN.id.toUpperCase() }, /^approved/],
  ['another id, with auto-approve', 'dispatch', { 'plan-id': 'b', 'auto-approve': 'true' }, /^plan-changed/],
  ['a previewed id', 'push', { 'previewed-plan-id': PLAN.id }, /^not-reviewed/],
  ['another previewed id', 'dispatch', { 'previewed-plan-id': 'b' }, /^plan-changed/],
] as const)('%s', async (_name, event, inputs, expected) => {
  expect(await attempt(github.events[event](), PLAN, { command: 'apply', ...inputs })).toMatch(expected)
})

test('an empty plan needs no approval, but must match an id that is given', async () => {
  const empty = planOf('cccccccccccccccc', {})
  expect(await attempt(github.events.push(), empty)).toBe('approved')
  expect(await attempt(github.events.push(), empty, { 'plan-id': PLAN.id })).toMatch(/^plan-changed/)
})

test('a previewed id does not keep an empty plan from its gate, as when a failed job is re-run', async () => {
  const event = github.events.rerun(github.events.dispatch())
  expect(await attempt(event, planOf('c', {}), { 'previewed-plan-id': PLAN.id })).toBe('approved')
})

describe('a comment whose plan has become empty', () => {
  const empty = (image: string) => planOf('c', {}, { parts: { 'var.image': image } })
  beforeEach(() => post(pull, planOf(PLAN.id, { 'a.fleet': '1', 'var.image': 'new' })))

  test("is refused if its run lacks the variables that the pull request's own workflow sets", async () => {
    expect(await attempt(say(pull), empty('old'))).toBe(
      'plan-changed: The plan differs from the reviewed one in a.fleet, var.image.',
    )
  })

  test('is gated if another run has applied the same thing', async () => {
    expect(await attempt(say(pull), empty('new'))).toBe('approved')
  })
})

test('a re-run of a dispatch approves only while the default branch has not moved on', async () => {
  const event = github.events.dispatch()
  expect(await attempt(github.events.rerun(event))).toBe('approved')
  github.repo.push('main')
  expect(await attempt(github.events.rerun(event))).toBe(
    'not-reviewed: This re-run is for an older commit than main has now, and could undo what came since.',
  )
})

test('of two runs that one plan has approved, the second to reach it is refused', async () => {
  await post(pull)
  const [comment] = github.repo.botComments()
  const second = say(pull)
  await attempt(say(pull))
  // The second run reads the record twice as it was, and as it is only when it comes to mark it.
  const [unused, used] = comment.history
  const start = github.requests.length
  const reads = () =>
    github.requests.slice(start).filter(({ operation }) => operation === 'issues/list-comments')
  Object.assign(comment, { updatedAt: comment.createdAt })
  Object.defineProperty(comment, 'body', { get: () => (reads().length > 2 ? used : unused), set() {} })
  expect(await attempt(second)).toMatch(/^not-reviewed: Another run/)
})

test('with comments off, a posted plan approves nothing', async () => {
  await post(pull)
  expect(await attempt(say(pull), PLAN, { comment: 'off' })).toMatch(/^not-reviewed: No plan was posted/)
  expect(await attempt(merge(), PLAN, { comment: 'off' })).toMatch(/^not-reviewed: No plan was posted/)
})

test('a comment that names the posted plan does not apply it unless it can be marked as used', async () => {
  await post(pull)
  github.fail('issues/update-comment', { status: 500 })
  await expect(attempt(say(pull, `/terraform apply ${PLAN.id}`))).rejects.toMatchObject({
    reason: 'github-access',
  })
})

test('a comment may name a plan that is not the posted one, or that was never posted', async () => {
  const naming = () => say(pull, `/terraform apply ${PLAN.id.toUpperCase()}`)
  expect(await attempt(naming())).toBe('approved')
  await post(pull, OTHER_PLAN)
  expect(await attempt(naming())).toBe('approved')
})

test.each([
  ['replaced', (record) => ({ ...record, id: OTHER_PLAN.id })],
  ['withdrawn', () => undefined],
])('a plan that is %s after its approval cannot be marked as used', async (_name, revise) => {
  await post(pull)
  const job = jobFor(github, say(pull))
  job.reporter.setDestination({ comment: stackComment(job.config, pull.number) })
  await job.reporter.post(revise)
  await expect(markPlanUsed(job, PLAN, 'review')).rejects.toThrow('Another run has just used or replaced')
})
