import type { PlanSummary } from '../core/plan.js'
import type { State } from '../core/state.js'

export interface PlanRequest {
  destroy?: boolean
  targets?: readonly string[]
  replace?: readonly string[]
}

export interface SavedPlan {
  /** The plan file. It holds secrets and never leaves the runner's temporary folder. */
  file: string
  summary: PlanSummary
  /** The refreshed state that the plan starts from. */
  priorState: State
}

/**
 * An initialised working directory. Every method throws a typed Failure, and registers the secrets
 * that it meets with the redactor before it logs or returns anything.
 */
export interface TerraformSession {
  plan(request: PlanRequest): Promise<SavedPlan>
  /** Applies that very file. */
  apply(plan: SavedPlan): Promise<void>
  state(): Promise<State>
  unlock(lockId: string): Promise<void>
  /** Removes what the session wrote, except a state that could not be pushed. */
  close(): Promise<void>
}
