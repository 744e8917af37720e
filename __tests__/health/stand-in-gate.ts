import { readGateSettings } from '../../src/config/gate-settings.js'
import { InputReader } from '../../src/config/input-reader.js'
import { EMPTY_STATE } from '../../src/core/state.js'
import { Gate } from '../../src/health/gate.js'
import type { GroupView } from '../../src/health/view.js'
import { FakeClock } from '../../emulator/fake-clock.js'
import { MemoryLog } from '../support/memory-log.js'

/** One letter for each instance: `o` is old, `h` is healthy, `s` fails its check, `c` is being created. */
export const group = (letters: string, changes: Partial<GroupView> = {}): GroupView => ({
  role: 'group',
  desired: letters.length,
  members: [...letters].map((letter, index) => ({
    key: `vm-${index}`,
    name: `vm-${index}`,
    state: 'any',
    version: letter === 'o' ? 'v1' : 'v2',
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

/** Runs the gate on targets whose view is given, or is a function of the seconds since the start. */
export async function watchViews(views, inputs = {}, request = {}) {
  const clock = new FakeClock()
  const log = new MemoryLog()
  const start = clock.now()
  const settings = readGateSettings(new InputReader((name) => inputs[name]))
  const watchers = Object.entries(views).map(([id, view]) => ({
    target: { kind: 'stand-in', title: 'stand-in', role: 'group', id, name: id, address: `group.${id}` },
    async read() {
      const now = typeof view === 'function' ? view((clock.now() - start) / 1000) : view
      return { linked: [], judge: () => now }
    },
  }))
  const context = { settings, clock, log, signal: new AbortController().signal }
  const outcome = await new Gate(async () => ({ direct: watchers }), context).watch({
    state: EMPTY_STATE,
    ...request,
  })
  return { ...outcome, log, verdict: `${outcome.failureReason ?? outcome.result}: ${outcome.message}` }
}
