import type { IncomingHttpHeaders } from 'node:http'

export type Json = Record<string, unknown>

export interface Call {
  method: string
  /** Still percent-encoded. */
  path: string
  query: URLSearchParams
  headers: IncomingHttpHeaders
  /** Empty unless the request is JSON. */
  body: Json
  raw: Buffer
}

/** An answer that is not plain JSON with status 200. */
export class Reply {
  constructor(
    readonly status: number,
    readonly content: Buffer | string = '',
    readonly headers: Record<string, string> = {},
  ) {}
}

/**
 * A request goes to the first route whose methods and pattern match. The route gets the pattern's groups,
 * decoded.
 */
export type Route = [methods: string, path: RegExp, answer: (call: Call, ...groups: string[]) => object]

export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
  ) {
    super(message)
  }

  toReply() {
    const { status, reason, message } = this
    const error = { code: status, message, errors: [{ domain: 'global', message, reason }] }
    return jsonReply({ error }, status)
  }
}

export const notFound = (path: string) =>
  new ApiError(404, 'notFound', `The resource '${path}' was not found`)

export const alreadyExists = (path: string) =>
  new ApiError(409, 'alreadyExists', `The resource '${path}' already exists`)

export const invalid = (message: string) => new ApiError(400, 'invalid', message)

export function jsonReply(body: object, status = 200) {
  return new Reply(status, JSON.stringify(body), { 'content-type': 'application/json; charset=UTF-8' })
}

export function dispatch(routes: Route[], call: Call): object {
  for (const [methods, pattern, answer] of routes) {
    const match = methods.includes(call.method) && pattern.exec(call.path)
    if (match) return answer(call, ...match.slice(1).map((group = '') => decodeURIComponent(group)))
  }
  // The status is not 404 or 5xx, because clients would take those for a missing resource, or retry.
  throw invalid(`The emulator has no route for ${call.method} ${call.path}`)
}

/** Google leaves empty lists out of its replies. */
export function unlessEmpty<T>(items: T[]) {
  return items.length > 0 ? items : undefined
}

export function page<T>(all: T[], { query }: Call, limit: number) {
  const start = Number(query.get('pageToken'))
  const end = start + Math.min(Number(query.get('maxResults')) || limit, limit)
  return {
    items: unlessEmpty(all.slice(start, end)),
    nextPageToken: end < all.length ? String(end) : undefined,
  }
}

export function isJson(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** RFC 7386, in place: objects merge, lists are replaced and null removes. */
export function mergePatch(target: Json, patch: Json) {
  for (const [key, value] of Object.entries(patch)) {
    const present = target[key]
    if (value === null) delete target[key]
    else if (isJson(value)) target[key] = mergePatch(isJson(present) ? present : {}, value)
    else if (value !== undefined) target[key] = value
  }
  return target
}
