import { expect, test } from '@jest/globals'
import { succeeded } from '../../src/report/outcome.js'

test('only the listed results succeed, and only with no failure reason', () => {
  const passing = ['planned', 'healthy', 'unverified', 'destroyed', 'unlocked', 'resolved', 'skipped']
  const all = [...passing, 'failed', 'rolled-back', 'running', 'unheard-of', undefined]
  expect(all.filter((result) => succeeded({ result }))).toEqual(passing)
  expect(all.filter((result) => succeeded({ result, failureReason: 'cancelled' }))).toEqual([])
})
