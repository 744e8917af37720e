import type { PlanSummary } from '../core/plan.js'
import type { Job } from '../job/job.js'
import { notReviewed, type Approval } from './review.js'

/** Marks the posted plan as used, so that it approves no second apply. */
export function markPlanUsed({ reporter }: Job, plan: PlanSummary, approval: Approval): Promise<void> {
  let hasMarked = false
  return reporter.post((current) => {
    // Check the record again, since another run may have used or replaced it after the approval.
    // If the write is retried, the mark that it finds is this run's own.
    if (approval === 'review' && (current?.id !== plan.id || (current.used && !hasMarked)))
      throw notReviewed('Another run has just used or replaced the posted plan.')
    hasMarked = true
    return current && { ...current, used: true, parts: undefined, details: undefined }
  })
}
