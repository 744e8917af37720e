import type { Release } from './release.js'

export type Answer = 'HEALTHY' | 'UNHEALTHY' | 'TIMEOUT'

/** One health check, as one group or load balancer sends it to one port. */
export interface Prober {
  /** Stays the same when the check is edited, so that its verdicts lag behind the edit. */
  key: string
  /** The path of the group or load balancer. */
  owner: string
  intervalMs: number
  /** How long good answers must last before it believes them. */
  riseMs: number
  /** How long bad ones must. */
  fallMs: number
  /** What it gets from an instance whose application is up. */
  answerOf(release: Release): Answer
}

/** What one prober believes of one instance. It follows the truth, late. */
export class Probe {
  private up = false
  private truth: Answer = 'TIMEOUT'
  private since: number
  private firstAt: number

  constructor(
    private prober: Prober,
    now: number,
  ) {
    this.since = now
    this.firstAt = now + prober.intervalMs
  }

  observe(prober: Prober, truth: Answer, now: number) {
    this.up = this.stateAt(now) === 'HEALTHY'
    if ((truth === 'HEALTHY') !== (this.truth === 'HEALTHY')) this.since = now
    this.truth = truth
    this.prober = prober
  }

  get flipsAt() {
    if (this.up === (this.truth === 'HEALTHY')) return Infinity
    return this.since + (this.up ? this.prober.fallMs : this.prober.riseMs)
  }

  /** When the answers will have been bad for long enough to count as a failure. */
  get failsAt() {
    return this.truth === 'HEALTHY' ? Infinity : this.since + this.prober.fallMs
  }

  hasSeen(now: number) {
    return now >= this.firstAt
  }

  stateAt(now: number): Answer {
    if (now >= this.flipsAt) return this.truth
    if (this.up) return 'HEALTHY'
    return this.truth === 'HEALTHY' ? 'UNHEALTHY' : this.truth
  }

  skipLag() {
    this.since = this.firstAt = 0
  }
}
