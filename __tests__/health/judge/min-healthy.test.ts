import { expect, test } from '@jest/globals'
import { requiredCapacity } from '../../../src/health/judge/min-healthy.js'

test.each([
  [{ percent: 100 }, 3, 3],
  [{ percent: 50 }, 3, 2],
  [{ percent: 7 }, 100, 7],
  [{ percent: 16.1 }, 1000, 161],
  [{ percent: 0.000000001 }, 3, 1],
  [{ percent: 50 }, 0, 0],
  [{ count: 2 }, 3, 2],
  [{ count: 5 }, 3, 3],
])('%j of %d is %d', (minHealthy, desired, required) => {
  expect(requiredCapacity(minHealthy, desired)).toBe(required)
})
