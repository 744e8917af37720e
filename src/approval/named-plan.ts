import { messageOf, type Failure } from '../core/failure.js'
import { decodeFingerprint } from '../core/fingerprint-text.js'
import type { Fingerprint, PlanSummary } from '../core/plan.js'
import { Comments } from '../github/comments.js'
import { findMerged } from '../github/pull-request.js'
import type { PostedPlan } from '../github/review-record.js'
import { redactedFingerprint } from './fingerprint.js'
import type { Job } from '../job/job.js'
import { planChanged } from './plan-changed.js'

/** Returns a refusal if any of the given ids is not the plan's. */
export async function refuseOtherId(
  job: Job,
  plan: PlanSummary,
  given: readonly (string | undefined)[],
  pullNumber?: number,
): Promise<Failure | undefined> {
  const otherId = given.find((id) => id !== undefined && id !== plan.id)
  if (otherId === undefined) return undefined
  return planChanged(
    await findPlan(job, otherId, pullNumber),
    redactedFingerprint(plan, job.redactor, job.config.comment),
    (where) => `The plan is now ${plan.id}, not ${otherId}${where && `, and differs${where}`}.`,
  )
}

export async function readPostedPlan(
  { github, config }: Job,
  pullNumber: number,
): Promise<PostedPlan | undefined> {
  // With comments off, no posted plan counts, because this run could not mark it as used.
  if (config.comment === 'off') return undefined
  const records = await new Comments(github, pullNumber).records()
  return records.find(({ key }) => key === config.stack.key)?.plan
}

/**
 * Finds the plan with this id in the preview's output or on the pull request. The result only explains a
 * refusal, so a failed read is no error.
 */
async function findPlan(
  job: Job,
  id: string,
  pullNumber: number | undefined,
): Promise<Fingerprint | undefined> {
  const { config, trigger, github, log } = job
  const previewed = decodeFingerprint(config.previewedPlanParts ?? '')
  if (previewed?.id === id) return previewed
  if (config.comment === 'off' || config.githubToken === undefined) return undefined
  try {
    const number =
      pullNumber ??
      config.prNumber ??
      (trigger.branch === undefined
        ? undefined
        : (await findMerged(github, trigger.commit, trigger.branch))?.number)
    const posted = number === undefined ? undefined : await readPostedPlan(job, number)
    return posted?.id === id ? posted : undefined
  } catch (error) {
    log.info(`Plan ${id} could not be looked up: ${messageOf(error)}`)
    return undefined
  }
}
