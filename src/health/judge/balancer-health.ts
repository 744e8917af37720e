import type { Target } from '../verdict.js'
import type { BalancerView, Signal } from '../view.js'

/** The state of a healthy row that may describe a machine as it was before a rebuild. */
export const RECHECKING = 'rechecking'

/** One load balancer's rows, reduced to one signal per instance. */
export class BalancerHealth {
  private readonly worst = new Map<string, Signal>()

  constructor(
    readonly target: Target,
    readonly view: BalancerView,
  ) {
    for (const row of view.rows) {
      const other = this.worst.get(row.key)
      this.worst.set(row.key, other ? worseSignal(other, row) : row)
    }
  }

  /**
   * The signal for one instance. `ageMs` is how long it has run since it was last rebuilt: a healthy row is
   * not trusted until the load balancer's check has had time to notice a failure.
   */
  of(key: string, ageMs = Infinity): Signal {
    const signal = this.worst.get(key)
    if (!signal) return { health: 'pending', state: 'not listed', reason: 'not listed yet' }
    if (signal.health === 'healthy' && ageMs < (this.view.noticeMs ?? 0)) {
      return { health: 'pending', state: RECHECKING, reason: 'its health may date from before the rebuild' }
    }
    return signal
  }
}

const SEVERITY = { healthy: 0, pending: 1, sick: 2 }

export function worseSignal(one: Signal, other: Signal): Signal {
  return SEVERITY[other.health] > SEVERITY[one.health] ? other : one
}
