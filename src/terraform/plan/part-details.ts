import { createHash } from 'node:crypto'
import type { PartDetail } from '../../core/plan.js'
import type { SecretSet } from '../secrets.js'
import { describe, HIDDEN } from './attributes.js'
import type { Difference } from './differences.js'
import { isStable } from './plan-id.js'
import type { RunValues } from './run-values.js'

export interface DetailContext {
  secrets: SecretSet
  run: RunValues
  /** Takes out of a shown value what the run redacts, and the run's folders. */
  normalize: (text: string) => string
  /** True when the comment shows none of the part's values. */
  isHidden: boolean
}

/**
 * What lets a refusal name attributes. Each hash is made from the text that the comment shows, so nothing
 * can be guessed from it that the comment does not say.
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
    const { path: shownPath, before, after } = describe(leaf, secrets)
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
    ...(time.length > 0 && { time }),
    ...(caller.length > 0 && { caller }),
  }
}
