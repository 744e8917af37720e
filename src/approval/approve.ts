// Runs the approval steps that rules.ts lists for an event and a command.
import type { Failure } from '../core/failure.js'
import type { PlanSummary } from '../core/plan.js'
import type { Job } from '../job/job.js'
import { approveByComment, approveEmptyPlanByComment } from './approvers/comment.js'
import { approveByManualRun } from './approvers/manual-run.js'
import { approveByMerge } from './approvers/merge.js'
import { ruleOf } from './find-rule.js'
import { refuseOtherId } from './named-plan.js'
import type { Request } from './request.js'
import { notReviewed, type Approval } from './review.js'
import type { ApprovalStep } from './rules.js'

/** Undefined leaves the decision to the next step. */
type Decision = Approval | Failure | undefined

type Approver = (job: Job, request: Request, plan: PlanSummary) => Decision | Promise<Decision>

const APPROVERS: Record<ApprovalStep, Approver> = {
  'empty-plan': (_job, _request, plan) => (plan.hasChanges ? undefined : 'other'),
  'empty-plan-same-variables': approveEmptyPlanByComment,
  // Before any step runs, a plan with another id than the input's has been refused.
  'plan-id': ({ config }) => (config.planId === undefined ? undefined : 'other'),
  'auto-approve': ({ config }) => (config.autoApprove ? 'other' : undefined),
  'comment-on-posted-plan': approveByComment,
  'merge-of-posted-plan': approveByMerge,
  'manual-run': approveByManualRun,
  comment: () => 'other',
  'no-rollback-rerun': ({ trigger }) =>
    trigger.isRerun ? notReviewed('A re-run does not repeat a rollback.') : undefined,
}

/** Decides whether an apply or a destroy may go ahead. A refusal is returned, and a failed read is thrown. */
export async function approve(job: Job, request: Request, plan: PlanSummary): Promise<Approval | Failure> {
  const { config, trigger } = job
  // An empty plan need not match the preview. A job that is re-run after its apply has only the gate left
  // to do, and the job that made the preview does not run again.
  const previewed = plan.hasChanges ? config.previewedPlanId : undefined
  const namedIds = [config.planId, previewed, request.id?.toLowerCase()]
  return (
    (await refuseOtherId(job, plan, namedIds, request.pull?.number)) ??
    (await runSteps(job, { ...request, command: plan.destroy ? 'destroy' : 'apply' }, plan)) ??
    notReviewed(
      plan.destroy
        ? 'A destroy needs its plan-id, or auto-approve.'
        : `A "${trigger.name}" event approves no plan.`,
    )
  )
}

/** Decides the same for the `rollback` command. */
export async function approveRollback(
  job: Job,
  request: Request,
  plan: PlanSummary,
): Promise<Approval | Failure> {
  const { config, trigger } = job
  return (
    (await refuseOtherId(job, plan, [config.planId, config.previewedPlanId])) ??
    (await runSteps(job, request, plan)) ??
    notReviewed(`A "${trigger.name}" event approves no rollback.`)
  )
}

async function runSteps(job: Job, request: Request, plan: PlanSummary): Promise<Decision> {
  for (const step of ruleOf(job.trigger, request).approval ?? []) {
    const decision = await APPROVERS[step](job, request, plan)
    if (decision) return decision
  }
  return undefined
}
