import { expect, test } from '@jest/globals'
import type { GroupView } from '../../src/health/view.js'
import { group, watchViews } from './stand-in-gate.js'

/** Shows each view for a minute, and times out half a minute into the last. */
async function failedGroupsOf(views: GroupView[]) {
  const inputs = { timeout: `${views.length * 60 - 30}s`, 'stable-for': `${views.length * 60 - 40}s` }
  const outcome = await watchViews({ web: (seconds) => views[Math.floor(seconds / 60)] }, inputs)
  expect(outcome.failureReason).toBe('health-timeout')
  return outcome.failedGroups
}

test.each([
  ['a steady rollout whose newest instance is still starting', 'sooo hsoo hhso', []],
  ['one whose first instance never starts', 'sooo sooo', ['web']],
  [
    'one that leaves an instance unhealthy for far longer than the others',
    'soooo shooo shsoo shhso',
    ['web'],
  ],
  ['one in which an instance passes and then fails', 'sooo hsoo shho', ['web']],
  ['one that has stopped', 'sooo hooo hooo hooo hooo', ['web']],
])('%s', async (_, rounds, failedGroups) => {
  expect(await failedGroupsOf(rounds.split(' ').map((letters) => group(letters)))).toEqual(failedGroups)
})

test('a rollout that bakes, with every new instance healthy, has not stalled', async () => {
  const baking = group('hh', { rolling: 'instance refresh is Baking' })
  expect(await failedGroupsOf([baking, baking, baking])).toEqual([])
})

test('nor has a group that passed, and only scales out', async () => {
  const [before, after] = ['hh', 'hhc'].map((letters) => group(letters, { autoscaled: true }))
  expect(await failedGroupsOf([before, before, before, after])).toEqual([])
})

test('a rollout that pauses on purpose has not stalled, but its unhealthy new instance still counts', async () => {
  const paused = (letters: string) => Array(3).fill(group(letters, { paused: true }))
  expect(await failedGroupsOf(paused('hooo'))).toEqual([])
  expect(await failedGroupsOf(paused('sooo'))).toEqual(['web'])
})
