import { pathOf } from '../../clouds/gcp/resource.js'
import type { ManagedInstance } from '../../clouds/gcp/types.js'

/** One VM's repairs since it took its current version. A repair keeps the VM's name, but may change its id. */
export interface RepairRecord {
  version: string
  id: string | undefined
  /** True from RECREATING until the VM runs again, so that the action and the new id count as one repair. */
  rebuilding: boolean
  repairs: number
  everHealthy: boolean
  /** The server's time when the VM was first seen running after its latest repair. */
  runningSince: number | undefined
  /** How long the VM ran before its latest repair. */
  lastRunMs: number | undefined
}

export type Repairs = ReadonlyMap<string, RepairRecord>

/** Updates the records, which are keyed by VM path, with one more round's instances. */
export function trackRepairs(
  before: Repairs,
  instances: readonly ManagedInstance[],
  now: number | undefined,
): Repairs {
  return new Map(
    instances.map((vm) => [pathOf(vm.instance), advance(before.get(pathOf(vm.instance)), vm, now)]),
  )
}

function advance(
  previous: RepairRecord | undefined,
  vm: ManagedInstance,
  now: number | undefined,
): RepairRecord {
  const version = `${pathOf(vm.version?.instanceTemplate)} ${vm.version?.name ?? ''}`
  // A VM that takes a new version is being updated, not repaired, so its record starts again.
  const last = previous?.version === version ? previous : undefined
  const recreating = vm.currentAction === 'RECREATING'
  const running = vm.instanceStatus === 'RUNNING' && !recreating
  const newId = Boolean(vm.id && last?.id && vm.id !== last.id)
  const repaired = last !== undefined && !last.rebuilding && (recreating || newId)
  const healthy = running && vm.instanceHealth?.[0]?.detailedHealthState === 'HEALTHY'
  const ranSince = last?.runningSince

  return {
    version,
    id: vm.id ?? last?.id,
    // A VM that has not run yet may get several ids while its creation is retried.
    rebuilding: !running && (recreating || newId || (last?.rebuilding ?? true)),
    repairs: (last?.repairs ?? 0) + Number(repaired),
    everHealthy: healthy || (last?.everHealthy ?? false),
    runningSince: (repaired ? undefined : ranSince) ?? (running ? now : undefined),
    lastRunMs: repaired && now !== undefined && ranSince !== undefined ? now - ranSince : last?.lastRunMs,
  }
}
