import { coversTarget } from '../../health/globs.js'
import { showUrl, withoutUser } from '../../redaction/url-secrets.js'
import { fillUrl } from '../health-urls.js'
import type { Discover } from '../kind.js'
import { watchUrl } from './watcher.js'

/**
 * One watcher for each distinct URL. Names and ids leave out the secret parts, so URLs that differ only there
 * are numbered. A URL that `health-exclude` covers keeps its query in its id: the gate then drops it, and never shows it.
 */
export const discover: Discover = (_, { state, settings }) => {
  const urls = new Map(
    settings.urls.map((template) => fillUrl(template, state.outputs)).map(({ url, shown }) => [url, shown]),
  )
  const counts = new Map<string, number>()
  const found = [...urls].map(([url, shown]) => {
    const base = showUrl(shown)
    const count = (counts.get(base) ?? 0) + 1
    counts.set(base, count)
    const name = count === 1 ? base : `${base} (${count})`
    const withQuery = withoutUser(shown)
    return watchUrl(new URL(url), coversTarget(settings.exclude, { id: withQuery }) ? withQuery : name, name)
  })
  return { found }
}
