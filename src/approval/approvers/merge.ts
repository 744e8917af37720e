import { Failure, messageOf } from '../../core/failure.js'
import type { PlanSummary } from '../../core/plan.js'
import { listSome } from '../../core/words.js'
import { findAllMerged, findMerged, type PullRequest } from '../../github/pull-request.js'
import type { Job } from '../../job/job.js'
import { stackComment } from '../../publish/destination.js'
import { redactedFingerprint } from '../fingerprint.js'
import { readPostedPlan } from '../named-plan.js'
import type { Request } from '../request.js'
import { judgeReview, notReviewed, type Approval } from '../review.js'

/** One push may merge several pull requests. The run reports on the one whose posted plan approves it. */
export async function approveByMerge(
  job: Job,
  request: Request,
  plan: PlanSummary,
): Promise<Approval | Failure> {
  const { commit, branch } = job.trigger
  // Look again if the first look found nothing: GitHub links a commit to its pull request with a delay.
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
    redactedFingerprint(plan, job.redactor, job.config.comment),
    approvalEvent,
  )
}

/** Returns no pull requests if the read fails, so that the refusal for the newest commit stands. */
async function mergedByPush({ github, trigger, log }: Job): Promise<PullRequest[]> {
  const { before, commit: after, branch } = trigger
  if (before === undefined || branch === undefined) return []
  return findAllMerged(github, { before, after }, branch).catch((error: unknown) => {
    log.warning(messageOf(error))
    return []
  })
}
