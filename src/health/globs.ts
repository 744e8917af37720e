import type { Target } from './verdict.js'

/**
 * Whether some glob covers a target's Terraform address or id. Only `*` and `?` are special, since
 * addresses are full of brackets, dots and quotes.
 */
export function coversTarget(globs: readonly string[], target: Pick<Target, 'id' | 'address'>): boolean {
  const names = target.address === undefined ? [target.id] : [target.id, target.address]
  return globs.some((glob) => names.some((name) => matches(glob, name)))
}

/** Backtracks to the last star only, so no glob can take exponential time as a regular expression could. */
function matches(glob: string, name: string): boolean {
  let [inGlob, inName] = [0, 0]
  let star: { inGlob: number; inName: number } | undefined
  while (inName < name.length) {
    if (glob[inGlob] === '*') {
      star = { inGlob: ++inGlob, inName }
    } else if (glob[inGlob] === '?' || glob[inGlob] === name[inName]) {
      inGlob++
      inName++
    } else if (star) {
      inGlob = star.inGlob
      inName = ++star.inName
    } else {
      return false
    }
  }
  return /^\**$/.test(glob.slice(inGlob))
}
