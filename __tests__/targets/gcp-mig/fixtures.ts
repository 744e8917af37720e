// Snapshots of the managed instance group `web`, named by its state. The apply asked for two VMs on v2.
import type { ManagedInstance, Manager } from '../../../src/clouds/gcp/types.js'
import type { Boot } from '../../../src/targets/gcp-mig/boot-reader.js'
import type { ManagedGroupSnapshot } from '../../../src/targets/gcp-mig/judge.js'
import { trackRepairs, type Repairs } from '../../../src/targets/gcp-mig/repairs.js'
import type { AppliedGroup } from '../../../src/targets/gcp-mig/state.js'
import {
  check,
  CHECK,
  checkSays,
  failedLaunch,
  link,
  manager,
  templatePath,
  version,
  vm,
} from '../gcp/fixtures.js'

export const NOW = Date.parse('2025-01-01T12:00:00Z')
export const APPLY_START = NOW - 600_000
export const UNSTABLE = { isStable: false, versionTarget: { isReached: true } }

export const healthy = (name: string, fields: ManagedInstance = {}) =>
  vm(name, { ...checkSays('HEALTHY'), ...fields })
export const old = (name: string, fields: ManagedInstance = {}) =>
  healthy(name, { version: version('v1'), ...fields })
export const appliedVersion = (template: string, name = '', share = '') => ({
  template: templatePath(template),
  name,
  share,
})
export const applied = (fields: Partial<AppliedGroup> = {}): AppliedGroup => ({
  versions: [appliedVersion('v2')],
  size: 2,
  autoscaledMinimum: undefined,
  ...fields,
})

export function group(
  managerFields: Manager = {},
  fields: Partial<ManagedGroupSnapshot> = {},
): ManagedGroupSnapshot {
  return {
    manager: manager({
      autoHealingPolicies: [{ healthCheck: link(CHECK), initialDelaySec: 60 }],
      ...managerFields,
    }),
    instances: [healthy('a'), healthy('b')],
    applied: applied(),
    check,
    listedErrors: [],
    serverTime: NOW,
    repairs: new Map(),
    boots: [],
    ...fields,
  }
}

export const steady = group()
export const empty = group({ targetSize: 0 }, { instances: [], applied: applied({ size: 0 }) })

export const rolling = group(
  { status: { isStable: false, versionTarget: { isReached: false } } },
  { instances: [old('a'), vm('b', { currentAction: 'CREATING', instanceStatus: 'STAGING' })] },
)

/** The group is stable, and `a` is still on v1. */
export const stalled = (updatePolicy: Manager['updatePolicy']) =>
  group({ updatePolicy }, { instances: [old('a'), healthy('b')] })

/** One VM should run v2, and the other v1. */
export const canary = (...instances: ManagedInstance[]) =>
  group(
    {
      versions: [
        { ...version('v1'), targetSize: { calculated: 1 } },
        { ...version('v2'), targetSize: { fixed: 1, calculated: 1 } },
      ],
    },
    { instances, applied: applied({ versions: [appliedVersion('v2', '', '1'), appliedVersion('v1')] }) },
  )

export const outOfQuota = group(
  { status: UNSTABLE },
  { instances: [healthy('a'), failedLaunch('b', 'QUOTA_EXCEEDED', 'No CPUs left')] },
)

/** The repair records after these rounds, which are 30 s apart. */
export function repairsAfter(rounds: ManagedInstance[][]) {
  return rounds.reduce<Repairs>(
    (repairs, instances, index) => trackRepairs(repairs, instances, NOW + index * 30_000),
    new Map(),
  )
}

/** The group has recreated `a` this many times, and `a` has never passed its check. */
export function crashLooping(
  times: number,
  other = vm('b', checkSays('TIMEOUT')),
  fields: ManagedInstance = {},
) {
  const running = [vm('a', { ...checkSays('TIMEOUT'), ...fields }), other]
  const recreating = [vm('a', { currentAction: 'RECREATING', ...fields }), other]
  const rounds = [running, ...Array.from({ length: times }, () => [recreating, running]).flat()]
  return group({}, { instances: running, repairs: repairsAfter(rounds) })
}

/** The group updates VMs without restarting them. `a` started an hour ago, and its settings came with the apply. */
export function refreshed(boot: Partial<Boot> = {}, settings: Partial<Boot['settings']> = {}) {
  const a: Boot = {
    vm: healthy('a'),
    settings: { digest: 'new', since: APPLY_START, ambiguous: false, ...settings },
    startedAt: NOW - 3_600_000,
    notBefore: NOW - 7_200_000,
    seenStarting: false,
    ...boot,
  }
  return group({ updatePolicy: { type: 'PROACTIVE', minimalAction: 'REFRESH' } }, { boots: [a] })
}
