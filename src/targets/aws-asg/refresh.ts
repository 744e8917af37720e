import type { InstanceRefresh } from '@aws-sdk/client-auto-scaling'
import { excerpt } from '../../core/words.js'
import type { Problem } from '../../health/view.js'
import type { JudgeContext } from '../../health/watcher.js'
import type { AutoScalingGroupSnapshot } from './snapshot.js'

const HOUR = 3_600_000
const ENDED = new Set(['Successful', 'Failed', 'Cancelled', 'RollbackFailed', 'RollbackSuccessful'])

const FIX_RELEASE = 'Fix what kept the new instances from turning healthy, then apply again.'
const RESTART = 'Find who cancelled it in CloudTrail, then start a new instance refresh.'

const FAILURES: Record<string, { code: string; what: string; fix: string }> = {
  Failed: { code: 'refresh-failed', what: 'failed', fix: FIX_RELEASE },
  Cancelling: { code: 'refresh-cancelled', what: 'is being cancelled', fix: RESTART },
  Cancelled: { code: 'refresh-cancelled', what: 'was cancelled', fix: RESTART },
  RollbackInProgress: { code: 'refresh-rolled-back', what: 'is rolling back', fix: FIX_RELEASE },
  RollbackSuccessful: { code: 'refresh-rolled-back', what: 'was rolled back', fix: FIX_RELEASE },
  RollbackFailed: { code: 'refresh-rolled-back', what: 'failed, and so did its rollback', fix: FIX_RELEASE },
}

/** Whether the refresh is still running. An unknown status counts as running, so that it cannot pass the gate. */
export const isActive = (refresh: InstanceRefresh | undefined): boolean =>
  refresh !== undefined && !ENDED.has(refresh.Status ?? '')

/**
 * The group's newest refresh, if it belongs to this rollout. With no apply, it does if it is running or ended
 * at most an hour before the gate began. After an apply, it does if it is new since the apply began.
 */
export function rolloutRefresh(
  { refresh, serverTime }: AutoScalingGroupSnapshot,
  { applied, earlierEvents, rolloutAgeMs }: JudgeContext,
): InstanceRefresh | undefined {
  if (!refresh) return undefined
  const began = serverTime - rolloutAgeMs
  const since = (time: Date | undefined, limit: number): boolean => !time || time.getTime() >= limit
  if (!applied) return isActive(refresh) || since(refresh.EndTime, began - HOUR) ? refresh : undefined
  if (earlierEvents) return earlierEvents.has(refresh.InstanceRefreshId ?? '') ? undefined : refresh
  return since(refresh.StartTime ?? refresh.EndTime, began) ? refresh : undefined
}

export function describeProgress({ Status, PercentageComplete = 0 }: InstanceRefresh): string {
  return `instance refresh is ${Status ?? 'running'} (${PercentageComplete}%)`
}

function reasonSuffix(refresh: InstanceRefresh): string {
  const reason = refresh.RollbackDetails?.RollbackReason ?? refresh.StatusReason
  return reason ? `: ${excerpt(reason, 400)}` : '.'
}

export function refreshFailure(refresh: InstanceRefresh | undefined): Problem | undefined {
  const failure = FAILURES[refresh?.Status ?? '']
  if (!refresh || !failure) return undefined
  return {
    code: failure.code,
    message: `The instance refresh ${failure.what}${reasonSuffix(refresh)}`,
    fix: failure.fix,
    fails: { certainty: 'certain', graces: 0 },
  }
}

/** Reports the reason that a running refresh gives for waiting. */
export function refreshWait(refresh: InstanceRefresh | undefined): Problem | undefined {
  if (!refresh?.StatusReason || !isActive(refresh) || refreshFailure(refresh)) return undefined
  return {
    code: 'refresh-waiting',
    message: `The instance refresh has not finished${reasonSuffix(refresh)}`,
    fix: 'If its new instances are healthy, raise timeout to cover its warm-up, checkpoints and bake time.',
  }
}
