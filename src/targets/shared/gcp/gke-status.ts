import { excerpt } from '../../../core/words.js'
import type { Problem, ServiceView } from '../../../health/view.js'
import type { Cluster, NodePool } from '../../../clouds/gcp/types.js'

const FAILED = new Set(['ERROR', 'STOPPING', 'DEGRADED', 'RUNNING_WITH_ERROR', 'ROLLBACK_STARTED'])

/** GKE's status says that the machines run, and nothing of the workloads on them. */
export function workloadsUnseen(what: string): Problem {
  return {
    code: 'workloads-unseen',
    message: `The ${what} is RUNNING, which does not show that its workloads serve`,
    fix: 'A health-urls entry can check the workloads, but this target stays unverified.',
    unverified: true,
  }
}

/** Autopilot's pools come and go with the workload, and their groups cannot be read. */
export function isAutopilot(cluster: Cluster, pool: NodePool): boolean {
  return cluster.autopilot?.enabled === true || pool.autopilotConfig?.enabled === true
}

/** A cluster, or a pool whose nodes cannot be read, judged by its status alone. */
export function judgeStatus(what: string, subject: Cluster | NodePool): ServiceView {
  return {
    role: 'service',
    healthy: subject.status === 'RUNNING',
    reason: `the ${what} is ${subject.status ?? 'in an unknown state'}`,
    problems: [...statusProblems(what, subject.status, subject), workloadsUnseen(what)],
  }
}

/** A certain failure for a bad status or phase, quoting GKE's own conditions. */
export function statusProblems(
  what: string,
  status: string | null | undefined,
  subject: Cluster | NodePool,
): Problem[] {
  if (!FAILED.has(status ?? '')) return []
  const conditions = (subject.conditions ?? []).flatMap(({ message }) => message ?? [])
  const said = excerpt([...new Set(conditions)].join(' ') || (subject.statusMessage ?? ''), 800)
  return [
    {
      code: 'gke-status',
      message: `The ${what} is ${status ?? ''}${said ? `: ${said}` : ''}`,
      fix: "Correct what GKE's conditions name, then apply again. Its operations in the console say more.",
      fails: { certainty: 'certain', graces: 0 },
    },
  ]
}
