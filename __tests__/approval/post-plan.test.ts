import { expect, test } from '@jest/globals'
import { decodeRecord } from '../../src/github/review-record.js'
import { useGitHub } from '../github/emulated.js'
import { PLAN, planOf, reviewSteps } from './review-steps.js'

const github = useGitHub()
const { say, post, attempt } = reviewSteps(github)

test('a read-only token turns the comment into a warning, and offers no comment command', async () => {
  const report = await post(github.repo.openPull(), PLAN, { 'github-token': github.readOnlyToken })
  expect(report).toMatchObject({ result: 'planned', applyCommand: undefined })
  expect(report.warnings).toEqual([expect.stringMatching(/job summary.*pull-requests: write/)])
})

test('a plan fails when its record is lost to an outage, unless it is empty', async () => {
  const pull = github.repo.openPull()
  github.fail('issues/create-comment', { status: 500 })
  await expect(post(pull)).rejects.toMatchObject({ reason: 'github-access' })
  expect(await post(pull, planOf('c', {}))).toMatchObject({ result: 'planned' })
})

test.each([1000, 5000])('a plan of %i resources fits, with its record, and can be approved', async (size) => {
  const pull = github.repo.openPull()
  const parts = Array.from({ length: size }, (_, index) => [
    `module.é.a.b[${index}]`,
    (index ** 3).toString(16),
  ])
  const plan = planOf(PLAN.id, Object.fromEntries(parts))
  await post(pull, plan)
  expect(Buffer.byteLength(github.repo.botComments()[0].body)).toBeLessThanOrEqual(60_000)
  expect(await attempt(say(pull), plan)).toBe('approved')
})

test('what redact hides is not in the encoded record either', async () => {
  await post(github.repo.openPull(), planOf(PLAN.id, { 'a.b["customer-7"]': '1' }), {
    redact: 'customer-\\d',
  })
  expect(decodeRecord(github.repo.botComments()[0].body, '')?.plan?.parts).toEqual({ 'a.b["***"]': '1' })
})

test.each([
  [{}, '/terraform apply root'],
  [{ 'apply-requires': 'merged' }, undefined],
  [{ comment: 'off' }, undefined],
])('with %j the comment command is %s', async (inputs, applyCommand) => {
  expect((await post(github.repo.openPull(), PLAN, inputs)).applyCommand).toBe(applyCommand)
  expect(github.repo.comments).toHaveLength('comment' in inputs ? 0 : 1)
})
