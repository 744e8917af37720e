import { GENERATED_SUFFIX } from './target-names.js'

const SHORT = 24

/** How many characters are shown before the first difference, and at least how many from there on. */
const CONTEXT = 4

/** A short name for each of one group's versions, which keeps the part in which they differ. */
export function versionNames(all: readonly string[]): Map<string, string> {
  const versions = [...new Set(all)]
  const isEnough = (names: string[]): boolean =>
    new Set(names).size === versions.length && names.every((name) => name.length <= SHORT)
  const names = [versions, versions.map(shortened)].find(isEnough) ?? differingParts(versions)
  return new Map(versions.map((version, index) => [version, names[index] ?? version]))
}

/**
 * Shortens a generated name. A numbered version, `NAME:3`, keeps its number; any other keeps the time of day
 * in its suffix.
 */
function shortened(version: string): string {
  return /:\d+$/.test(version)
    ? version.replace(GENERATED_SUFFIX, '')
    : version.replace(/\d{8}(\d{6})\d{4}[\da-f]{8}$/, '…$1')
}

function differingParts(versions: readonly string[]): string[] {
  const [first = ''] = versions
  if (versions.length === 1) return [shortened(first)]
  let shared = 0
  while (versions.every((version) => version[shared] === first[shared])) shared++
  const start = shared > 2 * CONTEXT ? shared - CONTEXT : 0
  let end = start === 0 ? SHORT : shared + CONTEXT
  while (new Set(versions.map((version) => version.slice(start, end))).size < versions.length) end++
  return versions.map(
    (version) => `${start > 0 ? '…' : ''}${version.slice(start, end)}${version.length > end ? '…' : ''}`,
  )
}
