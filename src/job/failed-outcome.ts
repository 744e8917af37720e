import type { Failure } from '../core/failure.js'
import type { Outcome } from '../report/outcome.js'

export function failedOutcome({ reason, message, fix, detail }: Failure): Outcome {
  return { result: 'failed', failureReason: reason, message, fix, detail }
}
