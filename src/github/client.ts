import type { getOctokit } from '@actions/github'
import type { Clock } from '../core/clock.js'
import { Failure, messageOf } from '../core/failure.js'
import { excerpt } from '../core/words.js'

export type Octokit = ReturnType<typeof getOctokit>

export interface Connection {
  token: string | undefined
  apiUrl: string | undefined
  /** Without it, the URL follows from `apiUrl`. */
  graphqlUrl?: string
  /** `owner/name`. */
  repository: string
  clock: Clock
  /** Once it aborts, nothing is retried: a cancelled job has only seconds left. */
  signal: AbortSignal
  requestTimeoutMs?: number
}

/** What a call is for, in the words of its error message. */
export interface Purpose {
  to: string
  /** The workflow permission that it needs. */
  needs: string
}

const BACKOFF_MS = [500, 2000, 5000]
const RATE_LIMIT_WAIT_MS = 60_000
const LONGEST_WAIT_MS = 120_000

export class GitHubFailure extends Failure {
  /** Whether the token lacks the permission, as on a pull request from a fork. */
  readonly forbidden: boolean

  constructor({ to, needs }: Purpose, error: unknown) {
    const forbidden = statusOf(error) === 403 && rateLimitWait(error) === undefined
    super('github-access', `Could not ${to} (${excerpt(messageOf(error), 300)}).`, {
      fix: forbidden ? `Give the job the permission "${needs}".` : undefined,
    })
    this.forbidden = forbidden
  }
}

/** One repository's API, with a deadline on every request. The SDK loads at the first call. */
export class GitHub {
  readonly repo: { owner: string; repo: string }
  private octokit: Promise<Octokit> | undefined
  private viewer: string | undefined

  constructor(private readonly connection: Connection) {
    const [owner = '', repo = ''] = connection.repository.split('/')
    this.repo = { owner, repo }
  }

  /** The token's own user. REST has no way to ask who an installation token is. */
  async login({ graphql }: Octokit): Promise<string> {
    this.viewer ??= (await graphql<{ viewer: { login: string } }>('query { viewer { login } }')).viewer.login
    return this.viewer
  }

  /** Retries `work` as a whole, so that a write can first look whether its last attempt went through. */
  async call<T>(purpose: Purpose, work: (octokit: Octokit) => Promise<T>): Promise<T> {
    const { clock, signal } = this.connection
    for (let attempt = 0; ; attempt++) {
      try {
        return await work(await (this.octokit ??= connect(this.connection)))
      } catch (error) {
        if (error instanceof Failure) throw error
        const wait = retryWait(error, attempt)
        if (wait === undefined || signal.aborted) throw new GitHubFailure(purpose, error)
        await clock.sleep(wait, signal)
      }
    }
  }
}

/** For `catch`: what is not found is undefined. */
export function ignoreNotFound(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error
  return undefined
}

async function connect(connection: Connection): Promise<Octokit> {
  const { token, apiUrl, graphqlUrl, requestTimeoutMs = 30_000 } = connection
  if (token === undefined) throw new Error('github-token is empty')
  const { getOctokit } = await import('@actions/github')
  const octokit = getOctokit(token, apiUrl ? { baseUrl: apiUrl } : {})
  octokit.hook.before('request', (options) => {
    if (graphqlUrl && options.url.endsWith('/graphql')) options.url = graphqlUrl
    options.request = { ...options.request, signal: AbortSignal.timeout(requestTimeoutMs) }
  })
  // Octokit hands over a body that was cut off as text, which would read as an empty list.
  octokit.hook.after('request', ({ status, data }) => {
    if (status !== 204 && typeof data !== 'object')
      throw Object.assign(new Error('the reply was incomplete'), { status: 502 })
  })
  return octokit
}

interface ApiError {
  status?: number
  response?: { headers?: Record<string, string | undefined> }
}

function statusOf(error: unknown): number {
  return (error as ApiError).status ?? 0
}

function retryWait(error: unknown, attempt: number): number | undefined {
  const backoff = BACKOFF_MS[attempt]
  if (backoff === undefined) return undefined
  const wait = statusOf(error) >= 500 ? backoff : rateLimitWait(error)
  return wait !== undefined && wait <= LONGEST_WAIT_MS ? wait : undefined
}

function rateLimitWait(error: unknown): number | undefined {
  const status = statusOf(error)
  if (status !== 403 && status !== 429) return undefined
  const seconds = Number((error as ApiError).response?.headers?.['retry-after'])
  if (seconds >= 0) return seconds * 1000
  return status === 429 || /rate limit/i.test(messageOf(error)) ? RATE_LIMIT_WAIT_MS : undefined
}
