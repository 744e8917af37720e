import { expect, test } from '@jest/globals'
import { readGateSettings } from '../../src/core/gate-settings.js'
import { InputReader } from '../../src/core/input-reader.js'
import { EMPTY_STATE } from '../../src/core/state.js'
import { FleetGate } from '../../src/health/fleet-gate.js'
import type { GroupView } from '../../src/health/view.js'
import { FakeClock } from '../support/fake-clock.js'
import { MemoryLog } from '../support/memory-log.js'

/** One letter for each instance: `o` is old, `h` is healthy, `s` fails its check, `c` is being created. */
const group = (letters: string, changes: Partial<GroupView> = {}): GroupView => ({
  role: 'group',
  desired: letters.length,
  members: [...letters].map((letter, index) => ({
    key: `vm-${index}`,
    name: `vm-${index}`,
    state: 'any',
    current: letter !== 'o',
    running: letter !== 'c',
    check: { health: letter === 's' ? 'sick' : 'healthy', state: 'any' },
  })),
  checked: true,
  autoscaled: false,
  whenEmpty: 'wrong',
  problems: [],
  ...changes,
})

/** Shows each view for a minute, and times out half a minute into the last. */
async function culpritsOf(views: GroupView[]) {
  const clock = new FakeClock()
  const start = clock.now()
  const timeout = `${views.length * 60 - 30}s`
  const inputs: Record<string, string> = { timeout, 'stable-for': `${views.length * 60 - 40}s` }
  const settings = readGateSettings(new InputReader((name) => inputs[name]))
  const watcher = {
    target: { kind: 'gcp-mig', id: 'web', name: 'web' },
    read: async () => ({ relatives: [], judge: () => views[Math.floor((clock.now() - start) / 60_000)] }),
  }
  const context = { settings, clock, log: new MemoryLog(), signal: new AbortController().signal }
  const outcome = await new FleetGate(async () => [watcher], context).watch({ state: EMPTY_STATE })
  expect(outcome.failureReason).toBe('health-timeout')
  return outcome.culprits
}

test.each([
  ['a steady rollout whose newest instance is still starting', 'sooo hsoo hhso', []],
  ['one whose first instance never starts', 'sooo sooo', ['web']],
  ['one that leaves an instance sick for far longer than the others', 'soooo shooo shsoo shhso', ['web']],
  ['one in which an instance relapses', 'sooo hsoo shho', ['web']],
  ['one that has stopped', 'sooo hooo hooo hooo hooo', ['web']],
])('%s', async (_, story, culprits) => {
  expect(await culpritsOf(story.split(' ').map((letters) => group(letters)))).toEqual(culprits)
})

test('a rollout that bakes, with every new instance healthy, has not stalled', async () => {
  const baking = group('hh', { rolling: 'instance refresh is Baking' })
  expect(await culpritsOf([baking, baking, baking])).toEqual([])
})

test('nor has a group that passed, and only scales out', async () => {
  const [before, after] = ['hh', 'hhc'].map((letters) => group(letters, { autoscaled: true }))
  expect(await culpritsOf([before, before, before, after])).toEqual([])
})
