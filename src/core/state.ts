export type Configured = 'yes' | 'no' | 'unknown'

/** A managed resource instance in Terraform's state, at any module depth. Deposed objects are left out. */
export interface StateResource {
  address: string
  type: string
  values: Readonly<Record<string, unknown>>
  /** Whether the user's code sets a top-level argument to the value in state. Absent when the run has no plan. */
  configured?: (argument: string) => Configured
}

export interface StateOutput {
  value: unknown
  sensitive: boolean
}

/** The root outputs as they will be after the apply. `unknown` marks one whose value is known only then. */
export type PlannedOutputs = Readonly<Record<string, StateOutput & { unknown?: boolean }>>

/** What the product needs from Terraform's state. Values are raw: they may hold secrets. */
export interface State {
  resources: readonly StateResource[]
  outputs: Readonly<Record<string, StateOutput>>
}

export const EMPTY_STATE: State = { resources: [], outputs: {} }
