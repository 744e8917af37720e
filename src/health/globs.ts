import { matchesGlob } from '../core/glob.js'
import type { Target } from './verdict.js'

/** Whether some glob covers a target's Terraform address or id. */
export function coversTarget(globs: readonly string[], target: Pick<Target, 'id' | 'address'>): boolean {
  const names = target.address === undefined ? [target.id] : [target.id, target.address]
  return globs.some((glob) => names.some((name) => matchesGlob(glob, name)))
}
