import { setMaxListeners } from 'node:events'
import type { Clock } from '../../core/clock.js'

/** Runs `work` with a signal that aborts after `ms`, or with `outer`. */
export async function withDeadline<T>(
  clock: Clock,
  ms: number,
  outer: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController()
  // Every request in flight listens to this signal, so lift Node's limit on listeners.
  setMaxListeners(0, controller.signal)
  const abort = (): void => controller.abort()
  const cancelTimer = clock.after(ms, abort)
  if (outer.aborted) abort()
  outer.addEventListener('abort', abort)
  try {
    return await work(controller.signal)
  } finally {
    cancelTimer()
    outer.removeEventListener('abort', abort)
  }
}
