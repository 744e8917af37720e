/** A listing over all of a project's regions and zones. */
export interface Aggregated<T> {
  items: T[]
  /** The scopes that did not answer, such as `global` or `regions/us-east1`. */
  unreachable: string[]
}

interface Scoped {
  warning?: { code?: string } | null
}

interface Page<S> {
  items?: Record<string, S> | null
  unreachables?: string[] | null
}

/** A scope that did not answer is named in `unreachables`, or has a warning in place of its items. */
export function aggregate<S extends Scoped, T>(
  pages: readonly Page<S>[],
  itemsOf: (scoped: S) => T[] | undefined,
): Aggregated<T> {
  const scopes = pages.flatMap((page) => Object.entries(page.items ?? {}))
  const unreachable = [
    ...pages.flatMap((page) => page.unreachables ?? []),
    ...scopes.filter(([, { warning }]) => warning?.code === 'UNREACHABLE').map(([scope]) => scope),
  ]
  return {
    items: scopes.flatMap(([, scoped]) => itemsOf(scoped) ?? []),
    unreachable: [...new Set(unreachable)],
  }
}
