import { createHash } from 'node:crypto'
import type { PartDetail } from '../../core/plan.js'
import type { SecretSet } from '../session-secrets.js'
import { toAttributeChange, HIDDEN } from './attributes.js'
import type { Difference } from './differences.js'
import { isStable } from './plan-id.js'
import type { RunValues } from './run-values.js'

export interface DetailContext {
  secrets: SecretSet
  run: RunValues
  /** Removes from a shown value whatever the run redacts, and the folder paths that differ between runs. */
  normalize: (text: string) => string
  /** True when the comment shows none of the part's values. */
  isHidden: boolean
}

/**
 * Hashes each attribute of one part, so that a refused apply can name the attributes that changed. Each hash
 * is made from the text that the comment shows, so it reveals nothing more than the comment does.
 */
export function detailOf(
  action: string,
  leaves: readonly Difference[],
  isIgnored: (leaf: Difference) => boolean,
  { secrets, run, normalize, isHidden }: DetailContext,
): PartDetail {
  const hashes: [string, number | null][] = []
  const [time, caller]: [string[], string[]] = [[], []]
  for (const leaf of leaves) {
    const { path: shownPath, before, after } = toAttributeChange(leaf, secrets)
    const path = run.withoutTimestamp(shownPath)
    if (run.holdsCaller(leaf)) caller.push(path)
    else if (run.holdsTime(leaf)) time.push(path)
    if (isIgnored(leaf)) continue
    const text = normalize(`${isStable(leaf) ? (before ?? '') : ''}\n${run.withoutTimestamp(after ?? '')}`)
    const isShown = !isHidden && before !== HIDDEN && after !== HIDDEN
    hashes.push([path, isShown ? createHash('sha256').update(text).digest().readUInt16BE() : null])
  }
  return {
    action,
    hashes: Object.fromEntries(hashes),
    ...(leaves.some(isIgnored) && { hasIgnored: true }),
    ...(time.length > 0 && { time }),
    ...(caller.length > 0 && { caller }),
  }
}
