// How long every target must keep passing, and what restarts that time.
import type { GateSettings } from '../../config/gate-settings.js'
import { passes } from '../verdict.js'
import type { EvaluatedTarget } from './round-evaluator.js'

const AUTO_WINDOW_MS = 30_000
const MAX_AUTO_WINDOW_MS = 5 * 60_000

/** How long every target must pass. After an apply, `auto` gives the slowest health check time to notice a failure. */
export function requiredWindowMs(
  entries: readonly EvaluatedTarget[],
  settings: GateSettings,
  applied: boolean,
): number {
  if (entries.every(({ tracker: { view } }) => view?.role === 'service' && view.isConstant)) return 0
  if (settings.stableForMs !== 'auto') return settings.stableForMs
  const notices = applied ? entries.map(({ tracker }) => tracker.view?.noticeMs ?? 0) : []
  return Math.min(Math.max(AUTO_WINDOW_MS, ...notices), MAX_AUTO_WINDOW_MS, settings.timeoutMs / 2)
}

/** Whether some target was read and does not pass, for a reason other than autoscaling. */
export function hasStoppedPassing(entries: readonly EvaluatedTarget[]): boolean {
  return entries.some(
    (entry) => !passes(entry.verdict.status) && !entry.verdict.unread && !isOnlyScaling(entry),
  )
}

function isOnlyScaling({ tracker, group, verdict }: EvaluatedTarget): boolean {
  if (tracker.view?.problems.some(({ fails }) => fails?.certainty === 'certain')) return false
  if (group) return tracker.history.isOnlyScaling(group)
  // Ignore a load balancer that only waits for its groups: each group is tested for scaling itself.
  const hasGroups = tracker.view?.role === 'balancer' && tracker.view.groups.length > 0
  return hasGroups && verdict.instances.every(({ status }) => passes(status))
}
