import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { formatDuration, parseDuration } from '../../src/core/duration.js'

test.each([
  ['500ms', 500],
  ['90s', 90_000],
  ['30m', 1_800_000],
  ['1h30m', 5_400_000],
  ['1H 30 M', 5_400_000],
  ['1.5h', 5_400_000],
  ['45', 45_000],
  ['0', 0],
])('%s is %d ms', (text, ms) => {
  expect(parseDuration(text)).toBe(ms)
})

test.each(['', 'soon', '-5s', '1d', '1h30', '1 5s', '5 minutes', '1e3', 's'])(
  '"%s" is no duration',
  (text) => {
    expect(parseDuration(text)).toBeUndefined()
  },
)

test('a formatted duration parses back to itself', () => {
  const lengths = fc.oneof(
    fc.nat(999),
    fc.nat(500_000).map((seconds) => seconds * 1000),
  )
  fc.assert(
    fc.property(lengths, (ms) => parseDuration(formatDuration(ms)) === ms),
    { seed: 1 },
  )
})
