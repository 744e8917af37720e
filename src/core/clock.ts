export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number
  /** Resolves after `ms`, or as soon as `signal` aborts. Never rejects. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>
  /** Calls `ring` after `ms`, unless the returned function is called first. */
  after(ms: number, ring: () => void): () => void
}

export const systemClock: Clock = {
  // Monotonic, so that a step of the wall clock cannot cut a deadline or a window short.
  now: () => Math.round(performance.timeOrigin + performance.now()),

  sleep: (ms, signal) =>
    new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer)
        signal?.removeEventListener('abort', wake)
        resolve()
      }
      const timer = setTimeout(wake, signal?.aborted ? 0 : ms)
      signal?.addEventListener('abort', wake)
    }),

  after(ms, ring) {
    const timer = setTimeout(ring, ms)
    return () => clearTimeout(timer)
  },
}
