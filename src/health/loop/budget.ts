import type { Clock } from '../../core/clock.js'

/** How much of an API's quota the gate may use, for an API that throttles with a token bucket. */
export interface RateLimit {
  /** The API's name, as messages show it. */
  api: string
  /** How many requests may go at once. */
  burst: number
  /** How many may go each second once the burst is used up. */
  perSecond: number
}

/** Decides when each request to one API of one project, account or host may go. */
export abstract class Budget {
  /** The limit in words, such as `600 requests a minute`. */
  abstract readonly limit: string
  /** How many requests may go at once. */
  protected abstract readonly atOnce: number
  /** When the requests so far would have ended, had they been sent at the steady rate. */
  protected steadyEndsAt = 0

  constructor(
    readonly account: string,
    private readonly clock: Clock,
    protected readonly rate: Omit<RateLimit, 'api'>,
  ) {}

  /** Waits until one more request may go. */
  async take(signal: AbortSignal): Promise<void> {
    const now = this.clock.now()
    const slot = this.reserve(now)
    this.steadyEndsAt = Math.max(this.steadyEndsAt, now) + this.steadyMs(1)
    if (slot > now) await this.clock.sleep(slot - now, signal)
  }

  /** The earliest time for another round, which is when half of the burst is available again. */
  get readyAt(): number {
    return Math.ceil(this.steadyEndsAt - this.steadyMs(this.rate.burst / 2))
  }

  /** Whether two rounds of this many requests each can be sent in `ms`. */
  fitsTwoRounds(requests: number, ms: number): boolean {
    return 2 * requests <= this.atOnce || this.steadyMs(2 * requests) <= ms
  }

  /** Returns the time at which the next request may go. */
  protected abstract reserve(now: number): number

  protected steadyMs(requests: number): number {
    return (requests * 1000) / this.rate.perSecond
  }
}

const MINUTE_MS = 60_000
const REQUESTS_PER_MINUTE = 600

/** The default budget. Google counts requests by the minute, so a whole minute's share may go at once. */
export class MinuteBudget extends Budget {
  readonly limit = `${REQUESTS_PER_MINUTE} requests a minute`
  protected readonly atOnce = REQUESTS_PER_MINUTE
  /** When each of the latest requests went, or will go; oldest first. */
  private readonly slots: number[] = []

  constructor(account: string, clock: Clock) {
    // The burst plus one minute at the steady rate equals the limit, so rounds that wait for `readyAt` never
    // reach it.
    const burst = 60
    super(account, clock, { burst, perSecond: (REQUESTS_PER_MINUTE - burst) / 60 })
  }

  protected reserve(now: number): number {
    const oldest = this.slots.length === REQUESTS_PER_MINUTE ? this.slots.shift() : undefined
    const slot = oldest === undefined ? now : Math.max(now, oldest + MINUTE_MS + 1)
    this.slots.push(slot)
    return slot
  }
}

/** Sends a burst at once, and spaces the requests after it evenly. */
export class TokenBucketBudget extends Budget {
  readonly limit: string
  protected readonly atOnce: number

  constructor(account: string, clock: Clock, limit: RateLimit) {
    super(account, clock, limit)
    this.limit = `${limit.perSecond} ${limit.api} requests a second`
    this.atOnce = limit.burst
  }

  protected reserve(now: number): number {
    return Math.max(now, Math.ceil(this.steadyEndsAt - this.steadyMs(this.atOnce - 1)))
  }
}
