import { matchesGlob } from '../../core/glob.js'
import { attributeName, type IgnoredValues } from '../../core/plan.js'
import { formatPath } from './differences.js'
import type { Path, PlanJson } from './plan-json.js'

/** The `plan-ignore` patterns, and a record of what they have matched. */
export class IgnoreList {
  readonly patterns: string[]
  private readonly names = new Set<string>()
  private readonly unmatched: Set<string>

  constructor(patterns: readonly string[]) {
    this.patterns = [...new Set(patterns)].sort()
    this.unmatched = new Set(patterns)
  }

  /** Whether a value is ignored. A pattern that names a block or a map covers everything in it. */
  covers(address: string, path: Path): boolean {
    if (this.patterns.length === 0) return false
    // A pattern can name a whole output, but not a whole resource: there it must name an attribute.
    const depths = [...(address.startsWith('output.') ? [0] : []), ...path.map((_, index) => index + 1)]
    return depths.some((depth) => this.matchAndRecord(nameOf(address, path.slice(0, depth)), this.patterns))
  }

  /**
   * Whether a variable is ignored. Only a pattern that starts with `var.` can match, because a variable may
   * be the id's only record of a script that the plan hides.
   */
  coversSource(key: string): boolean {
    return this.matchAndRecord(
      key,
      this.patterns.filter((pattern) => pattern.startsWith('var.')),
    )
  }

  /**
   * Reports what the patterns matched, or undefined if there are none. A pattern counts as matched if its
   * attribute exists, even when this plan does not change it.
   */
  finish(plan: PlanJson, conceal: (text: string) => string): IgnoredValues | undefined {
    if (this.patterns.length === 0) return undefined
    const visit = (address: string, path: Path, value: unknown): void => {
      if (this.unmatched.size === 0) return
      if (path.length > 0 || address.startsWith('output.'))
        this.match(nameOf(address, path), [...this.unmatched])
      if (typeof value !== 'object' || value === null) return
      for (const [key, item] of Object.entries(value))
        visit(address, [...path, Array.isArray(value) ? Number(key) : key], item)
    }
    const changes = [
      ...(plan.resource_changes ?? []).filter(({ mode }) => mode === 'managed'),
      ...Object.entries(plan.output_changes ?? {}).map(([name, change]) => ({
        address: `output.${name}`,
        change,
      })),
    ]
    for (const { address, change } of changes)
      for (const side of [change.before, change.after]) visit(address, [], side)
    return { patterns: this.patterns, names: [...this.names].map(conceal), unmatched: [...this.unmatched] }
  }

  private matchAndRecord(name: string, patterns: readonly string[]): boolean {
    const isCovered = this.match(name, patterns)
    if (isCovered) this.names.add(name)
    return isCovered
  }

  private match(name: string, patterns: readonly string[]): boolean {
    const matching = patterns.filter((pattern) => matchesGlob(pattern, name))
    for (const pattern of matching) this.unmatched.delete(pattern)
    return matching.length > 0
  }
}

function nameOf(address: string, path: Path): string {
  return attributeName(address, formatPath(path))
}
