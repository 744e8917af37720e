import type { State } from '../core/state.js'
import type { Baseline } from './history/baseline.js'
import type { Assessment, GateOutcome } from './verdict.js'

export interface GateRequest {
  state: State
  /** Given only when this run applied changes. */
  baseline?: Baseline
  /** Ids of targets that are known to be sick. They are shown, but the gate does not wait for them. */
  knownSick?: ReadonlySet<string>
  /** Called after every round. It must not block. */
  onRound?: (assessment: Assessment) => void
}

export interface Gate {
  /** One round before an apply. Whatever it cannot read is a warning. */
  baseline(state: State): Promise<Baseline>
  /** One round with no verdict, such as after a failed apply. */
  checkOnce(request: GateRequest): Promise<Assessment>
  /** Watches until there is a verdict. With no targets that is `unverified`, at once. */
  watch(request: GateRequest): Promise<GateOutcome>
}
