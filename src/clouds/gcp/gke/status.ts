import { excerpt } from '../../../core/words.js'
import type { Problem } from '../../../health/view.js'
import type { Cluster, NodePool } from '../api/types.js'

const FAILED = new Set(['ERROR', 'STOPPING', 'DEGRADED', 'RUNNING_WITH_ERROR', 'ROLLBACK_STARTED'])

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
