/** How long each phase of an instance's lifecycle takes. */
export interface Timing {
  /** From a change to a group until it acts on it. Meanwhile it shows its old status. */
  reactMs: number
  /** From creation until RUNNING. */
  bootMs: number
  /** From RUNNING until the application answers. */
  startupMs: number
  /** From RUNNING until an `emulate:crash-loop` instance crashes. */
  crashMs: number
  stopMs: number
  /** Between attempts at a launch that fails. Repairs back off by multiples of it. */
  retryMs: number
  /** How long a blue-green update keeps both pools. */
  soakMs: number
  /** The length of one second of a health check's interval and timeout. Initial delays are not scaled. */
  checkSecondMs: number
}

/** For tests on the system clock. */
export const FAST_TIMING: Timing = {
  reactMs: 100,
  bootMs: 200,
  startupMs: 100,
  crashMs: 600,
  stopMs: 100,
  retryMs: 500,
  soakMs: 500,
  checkSecondMs: 10,
}

/** Roughly the real cloud's, for tests on a fake clock. */
export const REAL_TIMING: Timing = {
  reactMs: 5000,
  bootMs: 15_000,
  startupMs: 10_000,
  crashMs: 20_000,
  stopMs: 10_000,
  retryMs: 20_000,
  soakMs: 120_000,
  checkSecondMs: 1000,
}
