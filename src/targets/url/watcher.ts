import http from 'node:http'
import https from 'node:https'
import { urlToHttpOptions } from 'node:url'
import { invalidInput, messageOf } from '../../core/failure.js'
import { notValid } from '../../config/input-reader.js'
import type { PlannedOutputs, State } from '../../core/state.js'
import { showInvalidUrl, showUrl, withoutUser } from '../../redaction/url-secrets.js'
import { coversTarget } from '../../health/globs.js'
import type { ServiceView } from '../../health/view.js'
import { ReadError, type Round, type Watcher } from '../../health/watcher.js'
import { agentFor } from '../../clouds/proxy.js'

const PLACEHOLDER = /\$\{\s*([\w-]+)\s*\}/g
const EXPECTED = 'an http:// or https:// URL, in which ${name} stands for a root output'

/** What a URL did. A URL that does not answer is unhealthy, where an API that does not is only unread. */
type Answer = { status: number; location: string | undefined } | { error: string }

/** Checks what can be checked before the outputs are known. */
export function checkUrl(template: string): void {
  // A leading output may bring the scheme with it, and `1` fits as a host, a port or a path.
  const sample = template.replace(/^\$\{[^}]*\}/, 'http://host').replace(PLACEHOLDER, '1')
  if (!isWebUrl(sample) || sample.includes('${'))
    throw notValid('health-urls', showInvalidUrl(template), EXPECTED)
}

/** Checks what a plan can tell: that each output will exist and, if all are known, that they make a URL. */
export function checkUrlOutputs(template: string, outputs: PlannedOutputs): void {
  const names = [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name)
  const known = names.filter((name) => !outputs[name]?.unknown)
  for (const name of known) textOf(name, outputs)
  if (known.length === names.length) fill(template, outputs)
}

/**
 * One watcher for each distinct URL. Names and ids leave out the secret parts, so URLs that differ only there
 * are numbered. A URL that `exclude` covers keeps its query in its id: the gate then drops it, and never shows it.
 */
export function watchUrls(
  templates: readonly string[],
  outputs: State['outputs'],
  exclude: readonly string[],
): Watcher[] {
  const urls = new Map(
    templates.map((template) => fill(template, outputs)).map(({ url, shown }) => [url, shown]),
  )
  const counts = new Map<string, number>()
  return [...urls].map(([url, shown]) => {
    const base = showUrl(shown)
    const count = (counts.get(base) ?? 0) + 1
    counts.set(base, count)
    const name = count === 1 ? base : `${base} (${count})`
    const withQuery = withoutUser(shown)
    return watchUrl(new URL(url), coversTarget(exclude, { id: withQuery }) ? withQuery : name, name)
  })
}

function watchUrl(url: URL, id: string, name: string): Watcher {
  return {
    target: { kind: 'url', id, name },
    async read(round) {
      const answer = await ask(round, url)
      return { linked: [], judge: () => judgeUrl(answer) }
    },
  }
}

function isWebUrl(text: string): boolean {
  try {
    // This also decodes a user and a password, as the request will.
    urlToHttpOptions(new URL(text))
  } catch {
    return false
  }
  return /^https?:\/\/\S+$/i.test(text)
}

function textOf(name: string, outputs: State['outputs']): string {
  const value = outputs[name]?.value
  if (typeof value === 'string' || typeof value === 'number') return String(value)
  const known = Object.keys(outputs).join(', ') || 'none'
  throw invalidInput(
    'health-urls',
    `the root has no string or number output "${name}". Its outputs: ${known}.`,
  )
}

/** `shown` keeps the placeholders of sensitive outputs. */
function fill(template: string, outputs: State['outputs']): { url: string; shown: string } {
  const url = template.replace(PLACEHOLDER, (_, name: string) => textOf(name, outputs))
  const shown = template.replace(PLACEHOLDER, (whole, name: string) =>
    outputs[name]?.sensitive ? whole : textOf(name, outputs),
  )
  if (!isWebUrl(url)) throw notValid('health-urls', showInvalidUrl(shown), EXPECTED)
  return { url, shown }
}

async function ask(round: Round, url: URL): Promise<Answer> {
  try {
    return await round.request(url.host, (signal) => get(url, signal))
  } catch (error) {
    if (error instanceof ReadError) return { error: error.message }
    throw error
  }
}

/** A new connection each time, so that an old backend cannot keep answering. */
function get(url: URL, signal: AbortSignal): Promise<Answer> {
  const agent = agentFor(url.href, { keepAlive: false })
  const headers = { 'user-agent': 'terraform-health-gate' }
  return new Promise((resolve) => {
    const request = (url.protocol === 'https:' ? https : http).get(
      url,
      { agent, headers, signal },
      (response) => {
        resolve({ status: response.statusCode ?? 0, location: response.headers.location })
        response.destroy()
      },
    )
    request.on('error', (error: NodeJS.ErrnoException) =>
      resolve({ error: messageOf(error) || String(error.code) }),
    )
  })
}

function judgeUrl(answer: Answer): ServiceView {
  const view = { role: 'service' as const, healthy: false, problems: [] }
  if ('error' in answer) return { ...view, reason: `does not answer: ${answer.error}` }
  const reason = `answers ${answer.status}`
  if (answer.status >= 200 && answer.status < 300) return { ...view, healthy: true, reason }
  if (answer.location === undefined) return { ...view, reason: `${reason}, not 2xx` }
  return {
    ...view,
    reason: `${reason}; the redirect to ${withoutUser(answer.location).replace(/[?#].*/, '')} is not followed`,
  }
}
