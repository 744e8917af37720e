// A refresh that waits at a checkpoint has the status InProgress, and so does one that is stuck. This file
// tells them apart by the refresh's preferences and progress.
import type { InstanceRefresh } from '@aws-sdk/client-auto-scaling'
import { formatDuration } from '../../core/duration.js'
import type { Problem } from '../../health/view.js'
import { isShort } from './members.js'
import type { AutoScalingGroupSnapshot } from './snapshot.js'

const DEFAULT_DELAY_SECONDS = 3600
/** How long AWS may take to launch the next instance once the delay is over. */
const RESUME_MS = 60_000

/** Describes the wait, if the refresh has just reached a checkpoint and the checkpoint's delay is not over. */
export function checkpointWait({
  group,
  refresh,
  refreshUnchangedMs,
}: AutoScalingGroupSnapshot): Problem | undefined {
  if (refresh?.Status !== 'InProgress' || isShort(group)) return undefined
  const { CheckpointPercentages = [], CheckpointDelay = DEFAULT_DELAY_SECONDS } = refresh.Preferences ?? {}
  const checkpoint = CheckpointPercentages.findLast((percentage) => hasJustReached(refresh, percentage))
  const delayMs = CheckpointDelay * 1000
  if (checkpoint === undefined || delayMs === 0 || refreshUnchangedMs > delayMs + RESUME_MS) return undefined
  return {
    code: 'refresh-waiting',
    message: `The instance refresh waits for ${formatDuration(delayMs)} at its ${checkpoint}% checkpoint.`,
    fix: 'Raise timeout to cover every checkpoint_delay, or run the gate command once the refresh has ended.',
  }
}

/** Whether the last instance that the refresh replaced is the one that took it to `checkpoint` or past it. */
function hasJustReached(refresh: InstanceRefresh, checkpoint: number): boolean {
  const { PercentageComplete: done = 0, InstancesToUpdate: left = 0 } = refresh
  if (done < checkpoint || done >= 100 || left === 0) return false
  const total = Math.round((100 * left) / (100 - done))
  const doneBefore = (100 * (total - left - 1)) / total
  return done === checkpoint || doneBefore < checkpoint
}

/** Measures, by AWS's clock, for how long the gate has seen a refresh at the same percentage. */
export class RefreshProgress {
  private step = ''
  private since = 0

  unchangedMs(refresh: InstanceRefresh | undefined, serverTime: number): number {
    const step = [refresh?.InstanceRefreshId, refresh?.PercentageComplete].join()
    if (step !== this.step) this.since = serverTime
    this.step = step
    return serverTime - this.since
  }
}
