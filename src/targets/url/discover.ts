import { coversTarget } from '../../health/globs.js'
import { showUrl, withoutUser } from '../../redaction/url-secrets.js'
import { fillUrl } from '../health-urls.js'
import type { Discover } from '../kind.js'
import { watchUrl } from './watcher.js'

/**
 * Makes one watcher for each distinct URL. Names and ids leave out a URL's secret parts, so URLs that differ
 * only there are numbered. If `health-exclude` covers a URL, its id keeps the query so that the pattern still
 * matches. The gate drops that target, so the query is never shown.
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
