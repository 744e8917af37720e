import type { Cluster, NodePool } from '../../clouds/gcp/types.js'
import type { GroupView, ServiceView } from '../../health/view.js'
import type { JudgeContext } from '../../health/watcher.js'
import { isAutopilot, judgeStatus, statusProblems, workloadsUnseen } from '../shared/gcp/gke-status.js'
import { launchProblems } from '../shared/gcp/launch-errors.js'
import type { ManagedGroup } from '../shared/gcp/managed-group.js'
import { toMember } from '../shared/gcp/member.js'

export interface NodePoolSnapshot {
  cluster: Cluster
  pool: NodePool
  /** The pool's managed instance groups. Empty for an Autopilot pool, whose groups cannot be read. */
  groups: readonly ManagedGroup[]
}

/** The nodes' versions are not checked, because GKE changes a pool's template without always replacing them. */
export function judgeNodePool(
  { cluster, pool, groups }: NodePoolSnapshot,
  context: JudgeContext,
): GroupView | ServiceView {
  if (isAutopilot(cluster, pool)) return judgeStatus('node pool', pool)
  const instances = groups.flatMap((group) => group.instances)
  const members = instances.map((vm) => toMember(vm, undefined))
  const size = groups.reduce((total, { manager }) => total + (manager.targetSize ?? 0), 0)
  const phase = pool.updateInfo?.blueGreenInfo?.phase
  const atSize = members.filter(({ leaving }) => !leaving).length === size
  const stable = atSize && groups.every(({ manager }) => manager.status?.isStable)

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
    whenEmpty: groups.length > 0 ? 'intended' : 'wrong',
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
