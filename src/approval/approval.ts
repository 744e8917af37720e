import { Failure, messageOf } from '../core/failure.js'
import type { PlanSummary } from '../core/plan.js'
import { listSome } from '../core/words.js'
import { findAllMerged, findMerged, type PullRequest } from '../github/pull-request.js'
import { countBehind, readDefaultBranch } from '../github/repository.js'
import { stackComment } from '../publish/destination.js'
import { recordable } from './fingerprint.js'
import type { Job, TriggerComment } from '../job/job.js'
import { otherIdNamed, readPostedPlan } from './named-plan.js'
import type { Request } from './request.js'
import { judgeEmptied, judgeReview, notReviewed } from './review.js'

/** Why the plan may be applied. A `review` must be marked as used before the apply starts. */
export type Approval = 'review' | 'other'

/** Decides whether a plan may be applied. A refusal is returned; only a failure to find out is thrown. */
export async function approve(job: Job, request: Request, plan: PlanSummary): Promise<Approval | Failure> {
  const { config, trigger } = job
  // A job that is re-run after its apply has only the gate left to do, and its preview is not made again.
  const previewed = plan.hasChanges ? config.previewedPlanId : undefined
  const mismatch = await otherIdNamed(
    job,
    plan,
    [config.planId, previewed, request.id?.toLowerCase()],
    request.pull?.number,
  )
  if (mismatch) return mismatch

  if (!plan.hasChanges) return approveEmpty(job, request, plan)
  if (config.autoApprove || config.planId !== undefined) return 'other'
  if (plan.destroy) return notReviewed('A destroy needs its plan-id, or auto-approve.')
  if (trigger.comment) return approveComment(job, request, plan, trigger.comment)
  if (trigger.name === 'push') return approveMerge(job, request, plan)
  if (trigger.name === 'workflow_dispatch') return approveDispatch(job)
  return notReviewed(`A "${trigger.name}" event approves no plan.`)
}

async function approveEmpty(
  job: Job,
  { pull, ref }: Request,
  plan: PlanSummary,
): Promise<Approval | Failure> {
  if (!job.trigger.comment || !pull) return 'other'
  const posted = await readPostedPlan(job, pull.number)
  return judgeEmptied(posted, recordable(plan, job.redactor, job.config.comment), ref) ?? 'other'
}

async function approveComment(
  job: Job,
  request: Request,
  plan: PlanSummary,
  { pullNumber = 0, createdAt }: TriggerComment,
): Promise<Approval | Failure> {
  // Whatever stopped the first attempt, the comment was written for the world as it was then.
  if (job.trigger.isRerun) return notReviewed('A re-run does not repeat the approval of a comment.')
  const posted = await readPostedPlan(job, pullNumber)
  // A comment that names the plan's id says by itself what its author has seen.
  if (request.id !== undefined && !(posted?.id === plan.id && posted.used))
    return posted?.id === plan.id ? 'review' : 'other'
  const approvalEvent = { name: 'comment', at: createdAt, head: request.ref }
  return judgeReview(posted, recordable(plan, job.redactor, job.config.comment), approvalEvent) ?? 'review'
}

async function approveMerge(job: Job, request: Request, plan: PlanSummary): Promise<Approval | Failure> {
  const { commit, branch } = job.trigger
  // GitHub links a commit to its pull request a moment after the push.
  const newest =
    request.pull ?? (branch === undefined ? undefined : await findMerged(job.github, commit, branch))
  const refusal = newest
    ? await judgeMerged(job, newest, plan)
    : notReviewed('This push does not merge a pull request.')
  const others = refusal ? (await mergedByPush(job)).filter(({ number }) => number !== newest?.number) : []

  const reportTo = (pull: PullRequest | undefined): void => {
    if (pull) job.reporter.setDestination({ comment: stackComment(job.config, pull.number) })
  }
  for (const pull of others) {
    if (await judgeMerged(job, pull, plan)) continue
    reportTo(pull)
    return 'review'
  }
  reportTo(newest ?? others[0])
  if (!refusal || others.length === 0) return refusal ?? 'review'
  const numbers = [...(newest ? [newest] : []), ...others].map(({ number }) => `#${number}`).reverse()
  return new Failure(
    refusal.reason,
    `This push merged ${listSome(numbers, 10)}, and no pull request showed the plan that all its commits make together.`,
  )
}

async function judgeMerged(job: Job, pull: PullRequest, plan: PlanSummary): Promise<Failure | undefined> {
  if (pull.mergedAt === undefined) return notReviewed('This push does not merge a pull request.')
  const approvalEvent = { name: 'merge', at: pull.mergedAt, head: pull.head }
  return judgeReview(
    await readPostedPlan(job, pull.number),
    recordable(plan, job.redactor, job.config.comment),
    approvalEvent,
  )
}

/** A failure to list them approves nothing, so the refusal for the newest commit stands. */
async function mergedByPush({ github, trigger, log }: Job): Promise<PullRequest[]> {
  const { before, commit: after, branch } = trigger
  if (before === undefined || branch === undefined) return []
  return findAllMerged(github, { before, after }, branch).catch((error: unknown) => {
    log.warning(messageOf(error))
    return []
  })
}

export async function approveDispatch({ trigger, github }: Job): Promise<Approval | Failure> {
  const branch = trigger.defaultBranch ?? (await readDefaultBranch(github))
  if (trigger.branch !== branch)
    return notReviewed(`A manual run approves a plan only on the default branch, ${branch}.`)
  if (trigger.isRerun && (await countBehind(github, trigger.commit, branch)) > 0)
    return notReviewed(
      `This re-run is for an older commit than ${branch} has now, and could undo what came since.`,
    )
  return 'other'
}
