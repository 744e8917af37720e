import { isDeepStrictEqual } from 'node:util'
import { isObject, member } from '../../core/json.js'
import type { ChangeJson, Path } from './plan-json.js'

/** One value that a change alters. A sensitive difference has no `before` or `after`. */
export interface Difference {
  path: Path
  before?: unknown
  after?: unknown
  /** True when the new value is known only after the apply. */
  unknown: boolean
  /** Set when the old or the new value is sensitive. It says which of the two exist. */
  sensitive?: { before: boolean; after: boolean }
}

type BeforeAndAfter = Omit<ChangeJson, 'actions'>

/** The differences in a change, sorted by path. */
export function differences(change: BeforeAndAfter): Difference[] {
  const found: Difference[] = []
  collect(change, [], found)
  return found
}

function collect(sides: BeforeAndAfter, path: Path, found: Difference[]): void {
  const [before, after] = [sides.before ?? undefined, sides.after ?? undefined]
  const unknown = sides.after_unknown === true
  if (sides.before_sensitive === true || sides.after_sensitive === true) {
    const pending = holdsTrue(sides.after_unknown)
    if (!pending && isDeepStrictEqual(before, after)) return
    found.push({
      path,
      unknown,
      sensitive: { before: before !== undefined, after: pending || after !== undefined },
    })
    return
  }

  const keys = unknown ? undefined : keysOf(before, after, sides.after_unknown)
  if (keys === undefined) {
    if (!unknown && before === after) return
    // A collection is treated as one value here, so the whole of it is sensitive if any part is.
    if (holdsTrue(sides.before_sensitive) || holdsTrue(sides.after_sensitive)) {
      found.push({ path, unknown, sensitive: { before: before !== undefined, after: true } })
    } else found.push({ path, before, after, unknown })
    return
  }
  for (const key of keys) collect(descend(sides, key), [...path, key], found)
}

/** The keys to compare. Undefined unless the values that exist are all lists or all objects. */
function keysOf(before: unknown, after: unknown, unknown: unknown): Path | undefined {
  const present = [before, after].filter((side) => side !== undefined)
  if (present.length === 0) return undefined
  if (present.every((side) => Array.isArray(side))) {
    return Array.from({ length: Math.max(...present.map((side) => side.length)) }, (_, index) => index)
  }
  if (!present.every(isObject)) return undefined
  return [
    ...new Set([...present, isObject(unknown) ? unknown : {}].flatMap((side) => Object.keys(side))),
  ].sort()
}

function descend(sides: BeforeAndAfter, key: string | number): BeforeAndAfter {
  return {
    before: member(sides.before, key),
    after: member(sides.after, key),
    after_unknown: member(sides.after_unknown, key),
    before_sensitive: member(sides.before_sensitive, key),
    after_sensitive: member(sides.after_sensitive, key),
  }
}

export function holdsTrue(marks: unknown): boolean {
  return (
    marks === true || (typeof marks === 'object' && marks !== null && Object.values(marks).some(holdsTrue))
  )
}

/** A path as text, such as `rule[0].port` or `labels["example.com/name"]`. */
export function formatPath(path: Path): string {
  return path
    .map((step) =>
      typeof step === 'string' && /^[a-z_][\w-]*$/i.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
    )
    .join('')
    .replace(/^\./, '')
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => path[index] === step)
}
