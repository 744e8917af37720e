import type { ManagedInstance } from '../../clouds/gcp/types.js'
import { pathOf } from '../../clouds/gcp/resource.js'

/** One VM's repairs since it took its present version. Its name survives a repair; its id may not. */
export interface RepairRecord {
  version: string
  id: string | undefined
  /** From RECREATING until it runs again, so that the action and the new id count as one repair. */
  rebuilding: boolean
  repairs: number
  everHealthy: boolean
  /** Server time at which its present life was first seen running. */
  runningSince: number | undefined
  /** How long its previous life ran. */
  lastLifeMs: number | undefined
}

export type Repairs = ReadonlyMap<string, RepairRecord>

/** The records after one more round, by VM path. */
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
  // Taking a new version is an update, however it is done.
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
    lastLifeMs: repaired && now !== undefined && ranSince !== undefined ? now - ranSince : last?.lastLifeMs,
  }
}
