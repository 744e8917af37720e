import type { Failure } from '../../core/failure.js'
import type { PlanSummary } from '../../core/plan.js'
import type { Job } from '../../job/job.js'
import { redactedFingerprint } from '../fingerprint.js'
import { readPostedPlan } from '../named-plan.js'
import type { Request } from '../request.js'
import { judgeEmptyPlan, judgeReview, notReviewed, type Approval } from '../review.js'

export async function approveByComment(
  job: Job,
  { pull, id, ref }: Request,
  plan: PlanSummary,
): Promise<Approval | Failure | undefined> {
  const { comment, isRerun } = job.trigger
  if (!comment || !pull) return undefined
  // The comment approved what was true when it was written, and that may have changed before the re-run.
  if (isRerun) return notReviewed('A re-run does not repeat the approval of a comment.')
  const posted = await readPostedPlan(job, pull.number)
  // A comment that names the plan's id proves that its author saw the plan, so it need not be the posted one.
  if (id !== undefined && !(posted?.id === plan.id && posted.used))
    return posted?.id === plan.id ? 'review' : 'other'
  const fingerprint = redactedFingerprint(plan, job.redactor, job.config.comment)
  return judgeReview(posted, fingerprint, { name: 'comment', at: comment.createdAt, head: ref }) ?? 'review'
}

export async function approveEmptyPlanByComment(
  job: Job,
  { pull, ref }: Request,
  plan: PlanSummary,
): Promise<Approval | Failure | undefined> {
  if (plan.hasChanges || !pull) return undefined
  const posted = await readPostedPlan(job, pull.number)
  return judgeEmptyPlan(posted, redactedFingerprint(plan, job.redactor, job.config.comment), ref) ?? 'other'
}
