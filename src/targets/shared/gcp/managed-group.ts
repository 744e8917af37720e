import type { Compute } from '../../../clouds/gcp/compute.js'
import { pathOf, type Resource } from '../../../clouds/gcp/resource.js'
import type { ManagedInstance, Manager } from '../../../clouds/gcp/types.js'
import { ReadError } from '../../../health/watcher.js'

export interface Version {
  template: string
  name: string
  /** `3`, `20%`, or empty for the version that takes the rest. */
  share: string
}

export function shareOf(fixed: number | null | undefined, percent: number | null | undefined): string {
  if (percent) return `${percent}%`
  return fixed ? String(fixed) : ''
}

/** A manager and its members, read as one. */
export interface ManagedGroup {
  manager: Manager
  instances: ManagedInstance[]
}

export function readManager(compute: Compute, group: Resource): Promise<Manager> {
  return compute.round.once(group.path, () => compute.manager(group))
}

/**
 * Reads the manager before and after its members. If its size or versions changed in between, the read fails,
 * because the members may belong to either state.
 */
export function readManagedGroup(compute: Compute, group: Resource): Promise<ManagedGroup> {
  return compute.round.once(`${group.path}/members`, async () => {
    const before = await readManager(compute, group)
    const instances = await compute.managedInstances(group)
    const manager = await compute.manager(group)
    if (sizeAndVersions(before) !== sizeAndVersions(manager))
      throw new ReadError('changed', 'its size or versions')
    // A member that moves between pages can be listed twice. Count it once, or it could hide a missing one.
    return { manager, instances: [...new Map(instances.map((vm) => [vm.instance ?? vm.name, vm])).values()] }
  })
}

function sizeAndVersions(manager: Manager): string {
  return JSON.stringify([manager.targetSize, liveVersions(manager)])
}

export function liveVersions({ versions, instanceTemplate }: Manager): (Version & { calculated?: number })[] {
  return (versions?.length ? versions : [{ instanceTemplate }]).map((version) => ({
    template: pathOf(version.instanceTemplate),
    name: version.name ?? '',
    share: shareOf(version.targetSize?.fixed, version.targetSize?.percent),
    calculated: version.targetSize?.calculated ?? undefined,
  }))
}

export function isStandby({ targetStatus }: ManagedInstance): boolean {
  return targetStatus === 'STOPPED' || targetStatus === 'SUSPENDED'
}

export function healthCheckOf(manager: Manager): string | undefined {
  return manager.autoHealingPolicies?.find(({ healthCheck }) => healthCheck)?.healthCheck ?? undefined
}

/** Recognises a node pool's group by the name that GKE gives it. GKE rolls such groups itself. */
export function isGkeGroup({ name, updatePolicy }: Manager): boolean {
  return /^gk[e3]-.*-grp$/.test(name ?? '') && updatePolicy?.type !== 'PROACTIVE'
}
