import { shortCommit } from '../../core/words.js'
import type { GateOutcome } from '../../health/verdict.js'
import type { Recovery } from '../../report/report.js'

/** What the gate's outcome says of a rollback to `commit`. */
export function judgeRecovery(
  { failureReason }: GateOutcome,
  commit: string,
): Pick<Recovery, 'status' | 'message'> {
  const destination = `commit ${shortCommit(commit)}`
  if (failureReason === undefined) return { status: 'recovered', message: `Returned to ${destination}.` }
  const isSick = failureReason === 'health-failed' || failureReason === 'health-timeout'
  const trouble = isSick ? 'is itself unhealthy' : 'was applied, but its health is unknown'
  return { status: 'failed', message: `The rollback to ${destination} ${trouble}.` }
}
