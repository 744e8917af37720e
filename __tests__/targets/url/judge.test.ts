import { expect, test } from '@jest/globals'
import { judgeUrl } from '../../../src/targets/url/judge.js'
import * as states from './fixtures.js'

test.each([
  ['steady', true, 'answers 200'],
  ['unavailable', false, 'answers 503, not 2xx'],
  ['notFound', false, 'answers 404, not 2xx'],
  ['redirecting', false, 'answers 302; the redirect to https://login.example/start is not followed'],
  ['refusingConnections', false, 'does not answer: connect ECONNREFUSED'],
] as const)('%s', (state, healthy, reason) => {
  expect(judgeUrl(states[state])).toEqual({ role: 'service', healthy, reason, problems: [] })
})

test.each([
  [199, false],
  [204, true],
  [299, true],
  [300, false],
])('status %i is healthy: %s', (status, healthy) => {
  expect(judgeUrl(states.answering(status)).healthy).toBe(healthy)
})
