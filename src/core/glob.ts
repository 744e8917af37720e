/**
 * Only `*` and `?` are special, because addresses are full of brackets, dots and quotes. The match backtracks
 * only to the last `*`, so it cannot take exponential time as a regular expression could.
 */
export function matchesGlob(glob: string, name: string): boolean {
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
