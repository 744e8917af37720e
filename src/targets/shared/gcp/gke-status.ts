import type { Cluster, NodePool } from '../../../clouds/gcp/types.js'
import { excerpt } from '../../../core/words.js'
import type { Problem, ServiceView } from '../../../health/view.js'

const FAILED = new Set(['ERROR', 'STOPPING', 'DEGRADED', 'RUNNING_WITH_ERROR', 'ROLLBACK_STARTED'])

/** Leaves a GKE target unverified: its status shows that the machines run, but not that the workloads serve. */
export function workloadsUnseen(what: string): Problem {
  return {
    code: 'workloads-unseen',
    message: `The ${what} is RUNNING, which does not show that its workloads serve`,
    fix: 'A health-urls entry can check the workloads, but this target stays unverified.',
    unverified: true,
  }
}

/** Autopilot creates and deletes its pools as the workload needs, and their groups cannot be read. */
export function isAutopilot(cluster: Cluster, pool: NodePool): boolean {
  return cluster.autopilot?.enabled === true || pool.autopilotConfig?.enabled === true
}

/** Judges a cluster, or a pool whose nodes cannot be read, by its status alone. */
export function judgeStatus(what: string, subject: Cluster | NodePool): ServiceView {
  return {
    role: 'service',
    healthy: subject.status === 'RUNNING',
    reason: `the ${what} is ${subject.status ?? 'in an unknown state'}`,
    problems: [...statusProblems(what, subject.status, subject), workloadsUnseen(what)],
  }
}

/** Turns a failed status or blue-green phase into a problem that ends the gate and quotes GKE's conditions. */
export function statusProblems(
  what: string,
  status: string | null | undefined,
  subject: Cluster | NodePool,
): Problem[] {
  if (!FAILED.has(status ?? '')) return []
  const conditions = (subject.conditions ?? []).flatMap(({ message }) => message ?? [])
  const detail = excerpt([...new Set(conditions)].join(' ') || (subject.statusMessage ?? ''), 800)
  return [
    {
      code: 'gke-status',
      message: `The ${what} is ${status ?? ''}${detail ? `: ${detail}` : ''}`,
      fix: "Correct what GKE's conditions name, then apply again. Its operations in the console say more.",
      fails: { certainty: 'certain', graces: 0 },
    },
  ]
}
