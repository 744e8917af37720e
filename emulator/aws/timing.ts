export interface Timing {
  /** From launch until the application answers, or the launch hook is completed. */
  bootMs: number
  /** From the decision to terminate an instance until it is gone. */
  drainMs: number
  /** Between two attempts at a launch that fails. */
  retryMs: number
  /** How long a blocked refresh tries before it fails or rolls back. */
  patienceMs: number
  /** How long a configured second lasts: grace periods, warm-up, hook timeouts and check intervals. */
  secondMs: number
}

/** Durations close to those at AWS, for a fake clock. */
export const LIFELIKE: Timing = {
  bootMs: 20_000,
  drainMs: 6000,
  retryMs: 15_000,
  patienceMs: 3_600_000,
  secondMs: 1000,
}

/** Short durations, for the system clock. */
export const FAST: Timing = { bootMs: 600, drainMs: 200, retryMs: 500, patienceMs: 36_000, secondMs: 5 }
