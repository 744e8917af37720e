import { formatDuration } from '../core/duration.js'
import { passes, type TargetVerdict } from '../health/verdict.js'
import type { Report } from './report.js'

const BAR_CELLS = 10

export interface Progress {
  passing: number
  /** Instances that serve an old version. */
  old: number
  unhealthy: number
  waiting: number
}

/**
 * Divides the cells of a progress bar among a target's instances. Even one unhealthy or missing instance gets
 * a cell.
 */
export function progressOf(target: TargetVerdict): Progress {
  const { healthy, desired, status, unread } = target
  const unhealthyCount = target.instances.filter(({ sick }) => sick).length
  const oldCount = target.instances.filter(({ serving, current }) => serving && !current).length
  const total = Math.max(desired, healthy + oldCount + unhealthyCount, 1)
  const unhealthy = Math.min(
    Math.ceil((BAR_CELLS * unhealthyCount) / total),
    BAR_CELLS - Math.sign(healthy) - Math.sign(oldCount),
  )
  const share = Math.max(Math.floor((BAR_CELLS * healthy) / total), Math.sign(healthy))
  // Only a target that passes gets a full bar, because the counts can be complete before the rollout is.
  const most = passes(status) && !unread ? BAR_CELLS : BAR_CELLS - 1
  const passing = Math.min(share, most, BAR_CELLS - unhealthy - Math.sign(oldCount))
  const old = Math.min(Math.ceil((BAR_CELLS * oldCount) / total), BAR_CELLS - passing - unhealthy)
  return { passing, old, unhealthy, waiting: BAR_CELLS - passing - old - unhealthy }
}

/** Says how long a running gate has waited, and how much of `stable-for` has passed. */
export function describeWait({ elapsedMs, timeoutMs, window }: NonNullable<Report['gate']>): string {
  const seconds = (ms: number): string => formatDuration(Math.floor(ms / 1000) * 1000)
  const waited = `Waited ${seconds(elapsedMs)} of at most ${formatDuration(timeoutMs)}.`
  if (!window) return waited
  return `Every target passes, and has for ${seconds(window.heldMs)} of ${formatDuration(window.requiredMs)}. ${waited}`
}
