import type { Release } from './release.js'

export type Answer = 'HEALTHY' | 'UNHEALTHY' | 'TIMEOUT'

/** One health check, as one group or load balancer sends it to one port. */
export interface Prober {
  /**
   * Identifies the prober. It stays the same when the check is edited, so that an edit does not reset the
   * states.
   */
  key: string
  /** The path of the group or load balancer. */
  owner: string
  intervalMs: number
  /** How long good answers must last before an instance counts as healthy. */
  riseMs: number
  /** How long bad answers must last before it counts as unhealthy. */
  fallMs: number
  /** The answer from an instance whose application is up. */
  answerOf(release: Release): Answer
}

/** One instance's health as one prober reports it. It follows the instance's answers after a delay. */
export class Probe {
  private up = false
  private answer: Answer = 'TIMEOUT'
  private since: number
  private firstAt: number

  constructor(
    private prober: Prober,
    now: number,
  ) {
    this.since = now
    this.firstAt = now + prober.intervalMs
  }

  observe(prober: Prober, answer: Answer, now: number) {
    this.up = this.stateAt(now) === 'HEALTHY'
    if ((answer === 'HEALTHY') !== (this.answer === 'HEALTHY')) this.since = now
    this.answer = answer
    this.prober = prober
  }

  get flipsAt() {
    if (this.up === (this.answer === 'HEALTHY')) return Infinity
    return this.since + (this.up ? this.prober.fallMs : this.prober.riseMs)
  }

  /** When the answers will have been bad for long enough to count as a failure. */
  get failsAt() {
    return this.answer === 'HEALTHY' ? Infinity : this.since + this.prober.fallMs
  }

  hasSeen(now: number) {
    return now >= this.firstAt
  }

  stateAt(now: number): Answer {
    if (now >= this.flipsAt) return this.answer
    if (this.up) return 'HEALTHY'
    return this.answer === 'HEALTHY' ? 'UNHEALTHY' : this.answer
  }

  skipLag() {
    this.since = this.firstAt = 0
  }
}
