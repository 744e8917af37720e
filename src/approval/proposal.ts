import { Failure } from '../core/failure.js'
import type { PlanSummary } from '../core/plan.js'
import { GitHubFailure } from '../github/client.js'
import type { Outcome } from '../report/outcome.js'
import { approve, type Approval } from './approval.js'
import { recordable } from './fingerprint.js'
import type { Job } from '../job/job.js'
import { adviceFor } from './plan-changed.js'
import { endingOf } from '../publish/reporter.js'
import type { Request } from './request.js'
import { notReviewed } from './review.js'

/** Ends the run by posting a plan for review, with the record that lets a comment or a merge approve it. */
export async function propose(
  job: Job,
  request: Request,
  plan: PlanSummary,
  ending: Outcome,
): Promise<Outcome> {
  const { reporter, redactor } = job
  const offered = { ...recordable(plan, redactor, job.config.comment), commit: request.ref, used: false }
  reporter.note({ applyCommand: applyCommandFor(job, request, plan) })
  try {
    await reporter.postOutcome(ending, (current) => {
      if (plan.destroy) return undefined
      // Planning the same thing again must not void a comment or a merge that is waiting for its turn.
      const isSame = current?.id === offered.id && current.commit === offered.commit && !current.used
      return isSame ? current : offered
    })
  } catch (error) {
    reporter.setDestination({ status: reporter.destination.status })
    reporter.note({ applyCommand: undefined })
    const isReadOnly = error instanceof GitHubFailure && error.forbidden
    if (ending.result === 'planned' && plan.hasChanges && !isReadOnly) throw error
    reporter.warn(error, 'The plan is in the job summary.')
  }
  return ending
}

/** Clears a plan for applying, and marks it as used. Returns an outcome only when the run ends here, refused or previewed. */
export async function authorizeApply(
  job: Job,
  request: Request,
  plan: PlanSummary,
): Promise<Outcome | undefined> {
  const { config, reporter } = job
  const approval = await approve(job, request, plan)
  if (approval instanceof Failure) return refuse(job, request, plan, approval)
  if (config.preview) {
    reporter.setDestination({})
    return { result: 'planned', message: `Plan ${plan.id} may be applied. This preview changed nothing.` }
  }

  reporter.note({ message: plan.hasChanges ? `Applying plan ${plan.id}.` : 'There is nothing to apply.' })
  try {
    await markPlanUsed(job, plan, approval)
  } catch (error) {
    if (error instanceof Failure && error.reason === 'not-reviewed') return refuse(job, request, plan, error)
    if (approval === 'review') throw error
    reporter.warn(error)
  }
  return undefined
}

function markPlanUsed({ reporter }: Job, plan: PlanSummary, approval: Approval): Promise<void> {
  let hasMarked = false
  return reporter.post((current) => {
    // A second look, since another run may have come between. A retry finds this run's own mark.
    if (approval === 'review' && (current?.id !== plan.id || (current.used && !hasMarked)))
      throw notReviewed('Another run has just used or replaced the posted plan.')
    hasMarked = true
    return current && { ...current, used: true, parts: undefined, details: undefined }
  })
}

function refuse(job: Job, request: Request, plan: PlanSummary, refusal: Failure): Promise<Outcome> {
  const command = applyCommandFor(job, request, plan)
  const how = `${command ? `comment "${command}", or ` : ''}run with "plan-id: ${plan.id}"`
  const fix = adviceFor(refusal, 'Review the new plan', how)
  return propose(job, request, plan, { ...endingOf(refusal), fix })
}

function applyCommandFor({ config }: Job, { pull }: Request, plan: PlanSummary): string | undefined {
  const isOffered = config.comment !== 'off' && !config.applyRequires.includes('merged')
  return isOffered && pull?.open && !pull.fromFork && !plan.destroy
    ? `/terraform apply ${config.stack.label}`
    : undefined
}
