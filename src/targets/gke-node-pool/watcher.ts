import type { GcpClient } from '../../clouds/gcp/client.js'
import type { GroupView } from '../../health/view.js'
import { ReadError, type JudgeContext } from '../../health/watcher.js'
import type { Compute } from '../../clouds/gcp/compute.js'
import { unless } from '../../clouds/gcp/errors.js'
import { linkedResource } from '../../clouds/gcp/links.js'
import type { NodePool } from '../../clouds/gcp/types.js'
import { bootLogs } from '../shared/gcp/boot-logs.js'
import { gkePage } from '../../clouds/gcp/console.js'
import { readManagedGroup, type ManagedGroup } from '../shared/gcp/managed-group.js'
import { attemptErrors, launchProblems } from '../shared/gcp/launch-errors.js'
import { toMember } from '../shared/gcp/member.js'
import type { GkeResource } from '../../clouds/gcp/resource.js'
import type { KindWatcher } from '../kind.js'
import { isAutopilot, judgeStatus, statusProblems, workloadsUnseen } from '../shared/gcp/gke-status.js'

export function watchNodePool(client: GcpClient, resource: GkeResource): KindWatcher {
  const name = `${resource.cluster}/${resource.pool ?? ''}`
  return {
    target: { id: resource.path, name, link: gkePage(resource) },

    async read(round) {
      const cluster = await client.cluster(round, resource)
      const pool = cluster.nodePools?.find((candidate) => candidate.name === resource.pool)
      if (!pool) throw new ReadError('gone', `the cluster has no node pool ${resource.pool ?? ''}`)
      if (isAutopilot(cluster, pool)) return { linked: [], judge: () => judgeStatus('node pool', pool) }
      const fleets = await readFleets(client.compute(round), pool)
      return {
        linked: [],
        events: attemptErrors(fleets.flatMap(({ instances }) => instances)).map(({ event }) => event),
        judge: (context) => judgeNodePool(pool, fleets, context),
        diagnose: async (later, verdict, withBootLogs) =>
          withBootLogs ? bootLogs(client.compute(later), resource.project, verdict) : [],
      }
    },
  }
}

/** A pool may still list a group that is gone. */
async function readFleets(compute: Compute, { instanceGroupUrls }: NodePool): Promise<ManagedGroup[]> {
  const groups = (instanceGroupUrls ?? []).map(linkedResource)
  const fleets = await Promise.all(
    groups.map((group) => unless('gone', readManagedGroup(compute, group), () => undefined)),
  )
  return fleets.filter((fleet) => fleet !== undefined)
}

/** Versions are GKE's business: it changes a pool's template without always replacing the nodes. */
function judgeNodePool(pool: NodePool, fleets: readonly ManagedGroup[], context: JudgeContext): GroupView {
  const instances = fleets.flatMap((fleet) => fleet.instances)
  const members = instances.map((vm) => toMember(vm, undefined))
  const size = fleets.reduce((total, { manager }) => total + (manager.targetSize ?? 0), 0)
  const phase = pool.updateInfo?.blueGreenInfo?.phase
  const atSize = members.filter(({ leaving }) => !leaving).length === size
  const stable = atSize && fleets.every(({ manager }) => manager.status?.isStable)

  return {
    role: 'group',
    desired: size,
    members,
    checked: false,
    managedService: true,
    rolling: rollingReason(pool, phase),
    unsettled: stable ? undefined : 'its instance groups are not stable yet',
    autoscaled: pool.autoscaling?.enabled === true,
    // GKE's autoscaler does not grow an idle pool to its minimum, so the groups' own sizes are what was asked for.
    whenEmpty: fleets.length > 0 ? 'intended' : 'wrong',
    problems: [
      ...statusProblems('node pool', pool.status, pool),
      ...statusProblems('blue-green update', phase, pool),
      ...launchProblems({ instances, listedErrors: [], serverTime: undefined }, false, context),
      workloadsUnseen('node pool'),
    ],
  }
}

function rollingReason({ status }: NodePool, phase: string | null | undefined): string | undefined {
  if (phase && phase !== 'PHASE_UNSPECIFIED') return `a blue-green update is at ${phase}`
  return status === 'RUNNING' ? undefined : `the node pool is ${status ?? 'in an unknown state'}`
}
