/** A managed, current object in Terraform's state, at any module depth. */
export interface StateResource {
  address: string
  type: string
  values: Readonly<Record<string, unknown>>
}

export interface StateOutput {
  value: unknown
  sensitive: boolean
}

/** What the product needs from Terraform's state. Values are raw: they may hold secrets. */
export interface State {
  resources: readonly StateResource[]
  outputs: Readonly<Record<string, StateOutput>>
}

export const EMPTY_STATE: State = { resources: [], outputs: {} }
