import type { GcpClient } from '../../clouds/gcp/client.js'
import type { BalancerView, Row } from '../../health/view.js'
import type { Scope } from '../../health/watcher.js'
import type { Compute } from '../../clouds/gcp/compute.js'
import { unless } from '../../clouds/gcp/errors.js'
import { targetPoolPage, vmEndpoint } from '../../clouds/gcp/console.js'
import { isStandby, readManagedGroup } from '../shared/gcp/managed-group.js'
import { noticeMsOf, readHealthCheck } from '../shared/gcp/probes/health-check.js'
import { TARGET_POOL_SOURCES } from '../shared/gcp/probes/sources.js'
import { parseResource, pathOf, type Resource } from '../../clouds/gcp/resource.js'
import type { KindWatcher } from '../kind.js'
import type { ListedMembers } from '../shared/gcp/listed-members.js'
import { diagnoseBalancer } from '../shared/gcp/balancer-diagnosis.js'
import { missingProblems, toMissing, withMissing } from '../shared/gcp/missing-members.js'
import { groupsOf } from '../shared/gcp/linked-targets.js'
import { toRows } from '../shared/gcp/health-rows.js'

export function watchTargetPool(
  client: GcpClient,
  resource: Resource,
  listedMembers: ListedMembers,
): KindWatcher {
  return {
    target: {
      id: resource.path,
      name: resource.name,
      link: targetPoolPage(resource),
    },

    async read(round, scope) {
      const compute = client.compute(round)
      const [pool, found] = await Promise.all([
        compute.targetPool(resource),
        groupsBehind(compute, resource, scope),
      ])
      const behind = found ?? []
      const check = await readHealthCheck(compute, pool.healthChecks?.[0])
      const members = pool.instances ?? []

      const inScope = behind.filter(({ group }) => scope.includes(group.path))
      const managed = new Set(behind.flatMap(({ all }) => all))
      const others = scope.whole ? members.filter((vm) => !managed.has(pathOf(vm))) : []
      const serving = new Set(inScope.flatMap((fleet) => fleet.serving))
      const asked = check ? [...others, ...members.filter((vm) => serving.has(pathOf(vm)))] : []
      const rows = await Promise.all(asked.map((vm) => readRows(compute, resource, vm)))

      const listed = scope.whole ? (listedMembers.get(resource.path) ?? []) : []
      const present = new Set(members.map(pathOf))
      // A managed group's VMs come and go, so state's list of them is out of date after every rollout.
      const missing = listed
        .filter(
          ({ instance, maybeManaged }) =>
            !present.has(instance ?? '') && (!maybeManaged || found?.length === 0),
        )
        .map((member) => toMissing(resource, member))

      const groups = inScope.map(({ group }) => group)
      const view: BalancerView = {
        role: 'balancer',
        groups: groups.map(({ path }) => path),
        ...withMissing({ endpoints: others.map(vmEndpoint), rows: rows.flat() }, missing),
        checked: check !== undefined,
        noticeMs: noticeMsOf(check),
        idle: behind.length > 0 ? 'all its groups are excluded' : undefined,
        problems: missingProblems(missing),
      }
      return {
        linked: groups.map(({ path }) => path),
        judge: () => view,
        diagnose: (later, verdict, withBootLogs) =>
          diagnoseBalancer(client.compute(later), verdict, {
            project: resource.project,
            withBootLogs,
            view,
            check,
            groups,
            sources: TARGET_POOL_SOURCES,
          }),
      }
    },
  }
}

interface Behind {
  group: Resource
  all: string[]
  serving: string[]
}

/**
 * Excluded groups are read too, to tell their VMs from those that belong to no group.
 * The result is absent when groups cannot be listed.
 */
async function groupsBehind(compute: Compute, pool: Resource, scope: Scope): Promise<Behind[] | undefined> {
  const groups = scope.whole
    ? await groupsOf(compute, pool)
    : scope.linkedFrom.flatMap((id) => parseResource(id) ?? [])
  if (!groups) return undefined
  const fleets = groups.map(async (group): Promise<Behind[]> => {
    const fleet = await unless('gone', readManagedGroup(compute, group), () => undefined)
    if (!fleet) return []
    const all = fleet.instances.map(({ instance }) => pathOf(instance))
    const serving = fleet.instances.filter((vm) => !isStandby(vm)).map(({ instance }) => pathOf(instance))
    return [{ group, all, serving }]
  })
  return (await Promise.all(fleets)).flat()
}

/** One call for each VM. A VM that has just been deleted has no rows. */
async function readRows(compute: Compute, pool: Resource, vm: string): Promise<Row[]> {
  const statuses = await unless('gone', compute.poolHealth(pool, vm), () => [])
  return statuses.flatMap((status) => toRows(status, pathOf(vm)))
}
