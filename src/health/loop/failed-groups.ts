import { passes } from '../verdict.js'
import type { EvaluatedTarget } from './round-evaluator.js'

/**
 * Finds GateOutcome.failedGroups. `graceMs` is given only at a timeout, because only a timeout shows that a
 * group has stalled.
 */
export function failedGroups(entries: readonly EvaluatedTarget[], now: number, graceMs?: number): string[] {
  const isAtFault = ({
    failureReason,
    group,
    lacksProofOnly,
    tracker: { history },
  }: EvaluatedTarget): boolean =>
    group !== undefined &&
    ((failureReason !== undefined && !lacksProofOnly) ||
      history.hasUnhealthyNewInstance(group, now) ||
      (graceMs !== undefined && history.hasStalled(group, now, graceMs)))
  return entries
    .filter((entry) => !passes(entry.verdict.status) && !entry.verdict.unread && isAtFault(entry))
    .map(({ verdict }) => verdict.id)
}
