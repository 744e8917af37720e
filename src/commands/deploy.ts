import { toFailure } from '../core/failure.js'
import type { Baseline } from '../health/baseline.js'
import type { Gate } from '../health/gate.js'
import type { GateOutcome } from '../health/verdict.js'
import type { SavedPlan, TerraformSession } from '../terraform/session.js'
import { watch } from './health.js'
import type { Job } from './job.js'

export interface Release {
  session: TerraformSession
  gate: Gate
  plan: SavedPlan
}

/** Applies a plan that has been approved, then gates. An empty plan is gated too: a re-run must stay red. */
export async function deploy(job: Job, release: Release): Promise<GateOutcome> {
  const { session, gate, plan } = release
  if (!plan.summary.hasChanges) return watch(job, gate, { state: plan.priorState })

  const baseline = await gate.baseline(plan.priorState)
  try {
    await session.apply(plan)
  } catch (error) {
    if (toFailure(error).reason === 'apply-failed') await job.reporter.attempt(glance(job, release, baseline))
    throw error
  }
  return watch(job, gate, { state: await session.state(), baseline })
}

/** After a failed apply, people need to know whether the fleet still serves. */
async function glance({ reporter }: Job, { session, gate }: Release, baseline: Baseline): Promise<void> {
  const { targets, findings } = await gate.glance({ state: await session.state(), baseline })
  reporter.note({ targets, findings })
}
