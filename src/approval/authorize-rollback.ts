import { Failure } from '../core/failure.js'
import type { PlanSummary } from '../core/plan.js'
import type { Job } from '../job/job.js'
import { approveRollback } from './approve.js'
import { adviceFor } from './plan-changed.js'
import type { Request } from './request.js'

/** Throws unless the rollback's plan is approved. The refusal says how to approve it. */
export async function authorizeRollback(job: Job, request: Request, plan: PlanSummary): Promise<void> {
  const decision = await approveRollback(job, request, plan)
  if (!(decision instanceof Failure)) return
  throw new Failure(decision.reason, decision.message, {
    fix: adviceFor(decision, 'Review the plan', `run with "plan-id: ${plan.id}"`),
    detail: decision.detail,
  })
}
