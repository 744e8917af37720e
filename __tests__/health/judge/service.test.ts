import { expect, test } from '@jest/globals'
import { describeJudgement, judge } from './views.js'

test.each([
  [true, 'answers 200', 1, 'ready: answers 200'],
  [false, 'answers 503', 0, 'not ready: answers 503'],
])('a service with healthy: %s', (healthy, reason, count, expected) => {
  const { site } = judge({ site: { role: 'service', healthy, reason, problems: [] } })
  expect(describeJudgement(site)).toBe(expected)
  expect(site.counts).toEqual({ healthy: count, desired: 1, instances: [] })
  expect(site.target).toMatchObject({ id: 'site', role: 'service' })
})
