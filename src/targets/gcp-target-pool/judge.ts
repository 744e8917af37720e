import { vmEndpoint } from '../../clouds/gcp/console.js'
import { pathOf, type Resource } from '../../clouds/gcp/resource.js'
import type { HealthCheck, HealthStatus, ManagedInstance, TargetPool } from '../../clouds/gcp/types.js'
import type { BalancerView } from '../../health/view.js'
import { toRows } from '../shared/gcp/health-rows.js'
import type { ListedMember } from '../shared/gcp/listed-members.js'
import { isStandby } from '../shared/gcp/managed-group.js'
import { missingProblems, toMissing, withMissing, type MissingMember } from '../shared/gcp/missing-members.js'
import { noticeMsOf } from '../shared/gcp/probes/health-check.js'

/** A managed group that puts its VMs in the pool. */
export interface PoolGroup {
  resource: Resource
  instances: ManagedInstance[]
  /** False for an excluded group. Its VMs are still needed, to tell them from VMs that belong to no group. */
  inScope: boolean
}

export interface PoolMembership {
  pool: TargetPool
  /** Undefined when the project's groups cannot be listed. */
  groups: PoolGroup[] | undefined
  /** False when the pool is watched only because a watched group is behind it. */
  whole: boolean
}

export interface TargetPoolSnapshot extends PoolMembership {
  resource: Resource
  check: HealthCheck | undefined
  /** The replies to getHealth, one for each VM that was asked about. */
  health: { vm: string; statuses: HealthStatus[] }[]
  /** The members that Terraform's state lists for the pool. */
  listed: readonly ListedMember[]
}

export function judgeTargetPool(snapshot: TargetPoolSnapshot): BalancerView {
  const { check, health } = snapshot
  const endpoints = ungroupedMembers(snapshot).map(vmEndpoint)
  const rows = health.flatMap(({ vm, statuses }) => statuses.flatMap((status) => toRows(status, pathOf(vm))))
  const missing = missingMembers(snapshot)
  return {
    role: 'balancer',
    groups: groupsInScope(snapshot).map(({ resource }) => resource.path),
    ...withMissing({ endpoints, rows }, missing),
    checked: check !== undefined,
    noticeMs: noticeMsOf(check),
    idle: snapshot.groups?.length ? 'all its groups are excluded' : undefined,
    problems: missingProblems(missing),
  }
}

export function groupsInScope({ groups = [] }: PoolMembership): PoolGroup[] {
  return groups.filter(({ inScope }) => inScope)
}

/** The links of the VMs whose health counts. Standby VMs and the VMs of excluded groups do not count. */
export function membersThatCount(membership: PoolMembership): string[] {
  const serving = pathsOf(
    groupsInScope(membership)
      .flatMap(({ instances }) => instances)
      .filter((vm) => !isStandby(vm)),
  )
  const grouped = (membership.pool.instances ?? []).filter((vm) => serving.has(pathOf(vm)))
  return [...ungroupedMembers(membership), ...grouped]
}

function ungroupedMembers({ pool, groups = [], whole }: PoolMembership): string[] {
  if (!whole) return []
  const managed = pathsOf(groups.flatMap(({ instances }) => instances))
  return (pool.instances ?? []).filter((vm) => !managed.has(pathOf(vm)))
}

/**
 * The VMs that state lists and the pool lacks. Every rollout replaces a managed group's VMs and outdates that
 * list, so a VM that may be a group's counts as missing only when the pool is known to have no groups.
 */
function missingMembers({ resource, pool, groups, whole, listed }: TargetPoolSnapshot): MissingMember[] {
  if (!whole) return []
  const present = new Set(pool.instances?.map(pathOf))
  return listed
    .filter(
      ({ instance, maybeManaged }) => !present.has(instance ?? '') && (!maybeManaged || groups?.length === 0),
    )
    .map((member) => toMissing(resource, member))
}

function pathsOf(instances: readonly ManagedInstance[]): Set<string> {
  return new Set(instances.map(({ instance }) => pathOf(instance)))
}
