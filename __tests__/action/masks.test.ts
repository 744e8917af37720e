import { expect, test } from '@jest/globals'
import { RunnerMasks } from '../../src/action/masks.js'
import { keyNumber } from '../redaction/secret-samples.js'

function tell(secrets: string[], labels: string[] = []) {
  const told = { masks: [] as string[], warnings: [] as string[] }
  const masks = new RunnerMasks(
    (mask) => told.masks.push(mask),
    (warning) => told.warnings.push(warning),
  )
  for (const secret of secrets) masks.add(secret, labels)
  return told
}

test('each line is masked once, unless it is short', () => {
  expect(tell(['first line\nfi', 'first line']).masks).toEqual(['first line', 'first line\\nfi'])
})

test('no part of a label or a keyword is masked', () => {
  const secrets = ['production', 'unverified', 'internal', 'production-pw']
  expect(tell(secrets, ['root-production']).masks).toEqual(['production-pw'])
})

test('the commands for 200 keys are less than five times their size', () => {
  const keys = Array.from({ length: 200 }, (_, index) => keyNumber(index))
  const { masks, warnings } = tell(keys)
  expect(masks.map((mask) => `::add-mask::${mask}\n`).join('').length).toBeLessThan(5 * keys.join('').length)
  expect(masks).toContain(keys[199].split('\n')[5])
  expect(warnings).toEqual([])
})

test('past the limit it warns once, and still masks passwords', () => {
  const { masks, warnings } = tell(['a'.repeat(3e6), 'b'.repeat(3e6), 'hunter2-hunter2'])
  expect(masks).toEqual(['hunter2-hunter2'])
  expect(warnings).toEqual([expect.stringContaining('limit of 2 MiB')])
})
