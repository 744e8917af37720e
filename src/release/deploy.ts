import { Failure, toFailure } from '../core/failure.js'
import type { State } from '../core/state.js'
import type { Baseline } from '../health/history/baseline.js'
import type { Gate } from '../health/gate.js'
import type { Assessment, GateOutcome } from '../health/verdict.js'
import type { Report } from '../report/report.js'
import type { SavedPlan, TerraformSession } from '../terraform/session.js'
import { applyWithProgress } from './apply-progress.js'
import { recorded, type Source } from './deployment.js'
import { factsOf, watch } from './watch-release.js'
import type { Job } from '../job/job.js'

export interface Release {
  session: TerraformSession
  gate: Gate
  plan: SavedPlan
  source: Source
  /** Ids of the targets that the gate does not wait for. */
  alreadyUnhealthy?: ReadonlySet<string>
  /** Where in the report the fleet's health goes, if not at the top. */
  describe?: (assessment: Assessment) => Partial<Report>
}

export interface Deployed {
  outcome: GateOutcome
  /** Absent when the plan was empty. */
  baseline?: Baseline
}

/**
 * Applies a plan that has been approved, then gates. An empty plan is gated too, so that a re-run of a bad
 * release fails.
 */
export function deploy(job: Job, release: Release): Promise<Deployed> {
  const { session, gate, plan, source, alreadyUnhealthy, describe = factsOf } = release
  const onRound = (assessment: Assessment): void => job.reporter.progress(describe(assessment))

  return recorded(job, source, plan, async () => {
    if (!plan.summary.hasChanges)
      return { outcome: await watch(job, gate, { state: plan.priorState, onRound }) }

    const baseline = await gate.baseline(plan.priorState)
    try {
      await applyWithProgress(job, session, plan)
    } catch (error) {
      if (toFailure(error).reason === 'apply-failed')
        await job.reporter.attempt(checkOnce(job, release, baseline))
      throw error
    }
    const state = await stateAfterApply(session, plan)
    return {
      baseline,
      outcome: await watch(job, gate, { state, baseline, alreadyUnhealthy, onRound }),
    }
  })
}

/** Reads the new state. If that fails, the error also says that the apply succeeded. */
async function stateAfterApply(session: TerraformSession, plan: SavedPlan): Promise<State> {
  try {
    return await session.state(plan)
  } catch (error) {
    const { reason, message, detail } = toFailure(error)
    const advice = { fix: 'Run the gate command to see whether the fleet is healthy.', detail }
    throw reason === 'cancelled'
      ? new Failure(reason, 'The plan was applied, but the run was cancelled before the gate.', advice)
      : new Failure(
          'cloud-access',
          `The plan was applied, but the gate could not read the new state. ${message}`,
          advice,
        )
  }
}

/** Checks the fleet once after a failed apply, so that the report says whether it still serves. */
async function checkOnce(
  { reporter }: Job,
  { session, gate, describe }: Release,
  baseline: Baseline,
): Promise<void> {
  const assessment = await gate.checkOnce({ state: await session.state(), baseline })
  reporter.note(describe?.(assessment) ?? { targets: assessment.targets, findings: assessment.findings })
}
