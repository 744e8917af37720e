import type { State } from '../../core/state.js'

/** What the fleets looked like before an apply. */
export interface Baseline {
  /** When it was taken, by the gate's clock. */
  takenAt: number
  /** Terraform's state at that time. */
  state: State
  /** Ids of the targets that passed. */
  passing: ReadonlySet<string>
  /** Ids of those that did not, or could not be read. */
  doubtful: ReadonlySet<string>
  /** Ids and Terraform addresses of the groups in which at least one instance served. */
  serving: ReadonlySet<string>
  /** Each target's refreshes and errors. */
  events: ReadonlyMap<string, ReadonlySet<string>>
  /** Each member's incarnation, by its key. */
  buildIds: ReadonlyMap<string, string | undefined>
}
