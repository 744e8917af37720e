import { passes, type InstanceVerdict, type TargetVerdict } from '../health/verdict.js'

export const BAR_CELLS = 10

export interface Progress {
  passing: number
  sick: number
  waiting: number
}

/** A target's instances as cells of a bar. One sick instance always shows, and so does one that is missing. */
export function progressOf({ healthy, desired, instances, status, unread }: TargetVerdict): Progress {
  const sickCount = instances.filter(({ sick }) => sick).length
  const total = Math.max(desired, healthy + sickCount, 1)
  const sick = Math.min(Math.ceil((BAR_CELLS * sickCount) / total), healthy > 0 ? BAR_CELLS - 1 : BAR_CELLS)
  const share = Math.max(Math.floor((BAR_CELLS * healthy) / total), Math.sign(healthy))
  // Counts can be complete while the rollout is not, and a full bar would say that it is.
  const most = passes(status) && !unread ? BAR_CELLS : BAR_CELLS - 1
  const passing = Math.min(share, most, BAR_CELLS - sick)
  return { passing, sick, waiting: BAR_CELLS - passing - sick }
}

/** Sick instances, then those still on their way, then those that pass. */
export function worstFirst(instances: readonly InstanceVerdict[]): InstanceVerdict[] {
  const order = ({ sick, status }: InstanceVerdict): number => (sick ? 0 : passes(status) ? 2 : 1)
  return instances.toSorted((a, b) => order(a) - order(b))
}
