import { formatDuration } from '../core/duration.js'
import { passes, type TargetVerdict } from '../health/verdict.js'
import type { Report } from './report.js'

const BAR_CELLS = 10

export interface Progress {
  passing: number
  /** Instances that serve an old version. */
  old: number
  sick: number
  waiting: number
}

/** A target's instances as cells of a bar. One sick instance always shows, and so does one that is missing. */
export function progressOf(target: TargetVerdict): Progress {
  const { healthy, desired, status, unread } = target
  const sickCount = target.instances.filter(({ sick }) => sick).length
  const oldCount = target.instances.filter(({ serving, current }) => serving && !current).length
  const total = Math.max(desired, healthy + oldCount + sickCount, 1)
  const sick = Math.min(
    Math.ceil((BAR_CELLS * sickCount) / total),
    BAR_CELLS - Math.sign(healthy) - Math.sign(oldCount),
  )
  const share = Math.max(Math.floor((BAR_CELLS * healthy) / total), Math.sign(healthy))
  // Counts can be complete while the rollout is not, and a full bar would say that it is.
  const most = passes(status) && !unread ? BAR_CELLS : BAR_CELLS - 1
  const passing = Math.min(share, most, BAR_CELLS - sick - Math.sign(oldCount))
  const old = Math.min(Math.ceil((BAR_CELLS * oldCount) / total), BAR_CELLS - passing - sick)
  return { passing, old, sick, waiting: BAR_CELLS - passing - old - sick }
}

/** Where a running gate stands. */
export function describeWait({ elapsedMs, timeoutMs, window }: NonNullable<Report['gate']>): string {
  const seconds = (ms: number): string => formatDuration(Math.floor(ms / 1000) * 1000)
  const waited = `Waited ${seconds(elapsedMs)} of at most ${formatDuration(timeoutMs)}.`
  if (!window) return waited
  return `Every target passes, and has for ${seconds(window.heldMs)} of ${formatDuration(window.requiredMs)}. ${waited}`
}
