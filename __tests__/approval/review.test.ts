import { expect, test } from '@jest/globals'
import { judgeReview } from '../../src/approval/review.js'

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
