import type { MinHealthy } from '../../config/gate-settings.js'

/** How much of `desired` must be healthy. A count above a group's size asks for all of it. */
export function requiredCapacity(minHealthy: MinHealthy, desired: number): number {
  if ('count' in minHealthy) return Math.min(minHealthy.count, desired)
  // Without the margin, floating point would round some exact shares up by one.
  return Math.ceil((desired * minHealthy.percent) / 100 - 1e-9) || Math.min(1, desired)
}
