import { expect, test } from '@jest/globals'
import { judgeEmptyPlan, judgeReview } from '../../src/approval/review.js'
import { redactedFingerprint } from '../../src/approval/fingerprint.js'
import { Redactor } from '../../src/redaction/redactor.js'
import { change, summarize } from '../terraform/support/plans.js'

const plan = { id: 'a' }
const posted = { ...plan, commit: 'head', used: false }

test.each([
  ['a second before', '2026-01-01T00:00:04Z', undefined],
  ['in the same second as', '2026-01-01T00:00:05Z', 'The plan was posted after the comment.'],
  ['a second after', '2026-01-01T00:00:06Z', 'The plan was posted after the comment.'],
  ['at an unknown time relative to', undefined, 'The plan was posted after the comment.'],
])('a plan that was posted %s the comment', (_name, postedAt, refusal) => {
  const comment = { name: 'comment', at: '2026-01-01T00:00:05Z', head: 'head' }
  expect(judgeReview({ ...posted, postedAt }, plan, comment)?.message).toBe(refusal)
})

const POSTED_PARTS = { 'a.fleet': '1', 'var.image': 'new' }

test.each([
  ['a variable differs and the posted changes are gone', {}, { 'var.image': 'old' }, true],
  ['the posted changes are gone and the variables are equal', {}, { 'var.image': 'new' }, false],
  ['only a variable differs', {}, { 'a.fleet': '1', 'var.image': 'old' }, false],
  ['only a variable and plan-ignore differ', {}, { 'a.fleet': '1', 'plan-ignore': '1' }, false],
  ['the posted plan is used', { used: true }, { 'var.image': 'old' }, false],
  ['the posted plan is for another commit', { commit: 'other' }, { 'var.image': 'old' }, false],
])('an empty plan, when %s', (_name, change, parts, isRefused) => {
  const refusal = judgeEmptyPlan({ ...posted, parts: POSTED_PARTS, ...change }, { id: 'b', parts }, 'head')
  expect(refusal?.reason).toBe(isRefused ? 'plan-changed' : undefined)
})

test.each([
  ['had changes and another value', 'v2', true, 'plan-changed'],
  ['had changes and the same value', 'v1', true, undefined],
  ['was empty too', 'v2', false, undefined],
])('an empty plan with an ignored variable, when the posted plan %s', (_name, image, hadChanges, reason) => {
  const planFor = (value, changes) => {
    const context = { ignore: ['var.image', 'a.web.image'], sources: new Map([['var.image', value]]) }
    return redactedFingerprint(summarize(changes, context), new Redactor([]), 'full')
  }
  const changes = hadChanges ? [change('a.web', 'update', { image: 'v0' }, { image })] : []
  expect(judgeEmptyPlan({ ...posted, ...planFor(image, changes) }, planFor('v1', []), 'head')?.reason).toBe(
    reason,
  )
})
