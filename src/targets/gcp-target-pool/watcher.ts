import type { GcpClient } from '../../clouds/gcp/client.js'
import type { Compute } from '../../clouds/gcp/compute.js'
import { targetPoolPage } from '../../clouds/gcp/console.js'
import { unless } from '../../clouds/gcp/errors.js'
import { parseResource, type Resource } from '../../clouds/gcp/resource.js'
import type { HealthStatus } from '../../clouds/gcp/types.js'
import type { Scope } from '../../health/watcher.js'
import type { KindWatcher } from '../kind.js'
import { diagnoseBalancer } from '../shared/gcp/balancer-diagnosis.js'
import { groupsOf } from '../shared/gcp/linked-targets.js'
import type { ListedMembers } from '../shared/gcp/listed-members.js'
import { readManagedGroup } from '../shared/gcp/managed-group.js'
import { readHealthCheck, TARGET_POOL_SOURCES } from '../shared/gcp/probes/health-check.js'
import { groupsInScope, judgeTargetPool, membersThatCount, type PoolGroup } from './judge.js'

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
      const [pool, allGroups] = await Promise.all([
        compute.targetPool(resource),
        readGroups(compute, resource, scope),
      ])
      const check = await readHealthCheck(compute, pool.healthChecks?.[0])
      const membership = { pool, groups: allGroups, whole: scope.whole }
      const vms = check ? membersThatCount(membership) : []
      const health = await Promise.all(
        vms.map(async (vm) => ({ vm, statuses: await readHealth(compute, resource, vm) })),
      )

      const listed = listedMembers.get(resource.path) ?? []
      const view = judgeTargetPool({ ...membership, resource, check, health, listed })
      const groups = groupsInScope(membership).map((group) => group.resource)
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

/** Reads the groups behind the pool, excluded ones too. Returns undefined when they cannot be listed. */
async function readGroups(compute: Compute, pool: Resource, scope: Scope): Promise<PoolGroup[] | undefined> {
  const resources = scope.whole
    ? await groupsOf(compute, pool)
    : scope.linkedFrom.flatMap((id) => parseResource(id) ?? [])
  if (!resources) return undefined
  const reads = resources.map(async (resource): Promise<PoolGroup[]> => {
    const group = await unless('gone', readManagedGroup(compute, resource), () => undefined)
    return group ? [{ resource, instances: group.instances, inScope: scope.includes(resource.path) }] : []
  })
  return (await Promise.all(reads)).flat()
}

/** The API takes one call for each VM. It answers 404 for a VM that has just been deleted. */
function readHealth(compute: Compute, pool: Resource, vm: string): Promise<HealthStatus[]> {
  return unless('gone', compute.poolHealth(pool, vm), () => [])
}
