import type { Clock } from '../core/clock.js'

const MINUTE_MS = 60_000
export const REQUESTS_PER_MINUTE = 600

/** A burst and a minute at the steady rate together make the limit, so paced rounds do not stall on it. */
const BURST = 60
const STEADY_GAP_MS = MINUTE_MS / (REQUESTS_PER_MINUTE - BURST)

/** Keeps the requests to one project or account under the limit in any minute. */
export class Budget {
  /** When each of the latest requests went, or will go; oldest first. */
  private readonly slots: number[] = []
  /** When the requests so far would have ended at the steady rate. */
  private paidUntil = 0

  constructor(private readonly clock: Clock) {}

  /** Waits until one more request may go. */
  async take(signal: AbortSignal): Promise<void> {
    const now = this.clock.now()
    const oldest = this.slots.length === REQUESTS_PER_MINUTE ? this.slots.shift() : undefined
    const slot = oldest === undefined ? now : Math.max(now, oldest + MINUTE_MS + 1)
    this.slots.push(slot)
    this.paidUntil = Math.max(this.paidUntil, now) + STEADY_GAP_MS
    if (slot > now) await this.clock.sleep(slot - now, signal)
  }

  /** The earliest time for another round. */
  get readyAt(): number {
    return Math.ceil(this.paidUntil - (BURST / 2) * STEADY_GAP_MS)
  }
}

/** How long a round of this many requests to one account holds up the next. */
export function paceMs(requests: number): number {
  return requests * STEADY_GAP_MS
}
