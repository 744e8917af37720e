import type { Clock } from '../core/clock.js'
import type { Environment } from '../core/environment.js'
import type { Log } from '../core/log.js'
import type { PlanRules } from '../core/plan-rules.js'
import type { PlanSummary } from '../core/plan.js'
import type { Redactor } from '../redaction/redactor.js'
import type { Stack } from '../config/stack.js'
import type { PlannedOutputs, State } from '../core/state.js'
import type { TerraformSettings } from '../config/terraform-settings.js'

export interface TerraformOptions {
  settings: TerraformSettings
  stack: Stack
  planRules: PlanRules
  /** The job's environment. RUNNER_TEMP holds all that a session writes. */
  env: Environment
  /** The folder of the bundled modules: `terraform/`, beside `dist/`. */
  modulesDirectory: string
  log: Log
  clock: Clock
  redactor: Pick<Redactor, 'add' | 'redact'>
  /** On abort Terraform gets one interrupt. The method that runs it waits for its exit, then fails as `cancelled`. */
  signal: AbortSignal
  /** Called whenever a process starts that may hold the lock. Keep the last record for `rescue`. */
  onProcess?: (record: RescueRecord) => void
}

/** What the post step needs to see a process out. It is JSON, and holds no secret. */
export interface RescueRecord {
  pid: number
  binary: string
  /** Where Terraform runs. */
  directory: string
  /** The session's temporary folder. */
  folder: string
  /** The file that the process prints to. */
  output: string
  /** The variables that the session adds to the job's environment. */
  env: Record<string, string>
  /** The variable files. A configuration may need them to find its state or modules, before any plan. */
  earlyArguments: string[]
  /** True for an apply. */
  writesState: boolean
  /** Where a state that cannot be pushed is kept. */
  keepAt: string
  /** What to remove once the state is safe. */
  tempPaths: string[]
}

/** The inputs of a deployment that may be recorded, and given back to `at`. */
export interface RecordedInputs {
  /** Relative to the repository. */
  varFiles: string[]
  /** The `variables` input, less every variable that is secret or that Terraform marks sensitive. */
  variables: Record<string, unknown>
  /** The names that were left out. They keep today's value. */
  withheld?: string[]
}

export interface StateLocation {
  /** A hash of the backend's type, the settings that locate the state, and the workspace. */
  id: string
  /** True when something that the stack's key does not cover chose the place, such as an earlier step. */
  isOutsideKey: boolean
}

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
  /** Marks in a later state which arguments this plan's code sets. */
  withConfigured: (state: State) => State
  outputs: PlannedOutputs
  inputs: RecordedInputs
}

/**
 * An initialised working directory. Every method throws a typed Failure, and registers the secrets
 * that it meets with the redactor before it logs or returns anything.
 */
/** The start or the end of Terraform's work on one resource. */
export interface ResourceOperation {
  address: string
  /** In Terraform's words, such as `create`. */
  action: string
  phase: 'started' | 'finished' | 'failed'
}

export interface TerraformSession {
  plan(request: PlanRequest): Promise<SavedPlan>
  /** Applies that very file. */
  apply(plan: SavedPlan, onOperation?: (operation: ResourceOperation) => void): Promise<void>
  /** @param applied The plan that this session has just applied in full, if any. */
  state(applied?: SavedPlan): Promise<State>
  /** Where the state is kept, as `init` settled it. */
  location(): StateLocation
  unlock(lockId: string): Promise<void>
  /** A second session on the same state: the code in another checkout, recorded inputs, today's secrets. */
  at(checkout: string, inputs: RecordedInputs): Promise<TerraformSession>
  /** Removes what the session wrote, except a state that could not be pushed. */
  close(): Promise<void>
}

export type InstallOptions = Pick<TerraformOptions, 'settings' | 'env' | 'log' | 'signal' | 'redactor'>
