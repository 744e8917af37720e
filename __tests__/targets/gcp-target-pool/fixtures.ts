// Snapshots of the target pool `front`, named by its state.
import type { ManagedInstance } from '../../../src/clouds/gcp/types.js'
import type { TargetPoolSnapshot } from '../../../src/targets/gcp-target-pool/judge.js'
import { check, GROUP, health, link, resource, vm, vmPath } from '../gcp/fixtures.js'

export const POOL = 'projects/acme/regions/us-east1/targetPools/front'

export const web = (instances: ManagedInstance[], inScope = true) => [
  { resource: resource(GROUP), instances, inScope },
]
export const listed = (name: string, maybeManaged: boolean) => [
  { instance: vmPath(name), listedBy: 'x.front', maybeManaged },
]

/** `members` gives each VM's health state, or undefined for a VM that was not asked about. */
export function pool(
  members: Record<string, string | undefined>,
  fields: Partial<TargetPoolSnapshot> = {},
): TargetPoolSnapshot {
  return {
    resource: resource(POOL),
    pool: { name: 'front', instances: Object.keys(members).map((name) => link(vmPath(name))) },
    groups: [],
    whole: true,
    check,
    health: Object.entries(members).flatMap(([name, state]) =>
      state ? { vm: link(vmPath(name)), statuses: [health(name, state)] } : [],
    ),
    listed: [],
    ...fields,
  }
}

export const steady = pool({ a: 'HEALTHY' }, { groups: web([vm('a')]) })
export const failing = pool({ a: 'UNHEALTHY' })
export const mixed = pool({ a: 'HEALTHY', lone: 'HEALTHY' }, { groups: web([vm('a')]) })
export const excluded = pool({ a: undefined }, { groups: web([vm('a')], false) })
export const unchecked = pool({ a: undefined }, { check: undefined })
export const empty = pool({}, { pool: { name: 'front' } })
export const lostMember = pool({}, { listed: listed('b', false) })
