import type { IncomingMessage } from 'node:http'
import { describeRequest } from './description.js'
import { graphql } from './graphql.js'
import { pageOf } from './paging.js'
import type { Repository } from './repository.js'
import { ApiError } from './route.js'
import { routes } from './routes/index.js'
import { Tokens } from './tokens.js'

export interface Fault {
  /** 0 drops the connection. */
  status: number
  message?: string
  headers?: Record<string, string>
  /** How many requests it hits. By default, all. */
  times?: number
  /** The request takes effect, and only its reply is lost. */
  afterEffect?: boolean
}

export interface Reply {
  status: number
  body: unknown
  headers?: Record<string, string>
}

export class Api {
  readonly tokens = new Tokens()
  /** Every request for a known operation, in order. */
  readonly requests: {
    operation: string
    params: Record<string, string>
    body: unknown
    apiVersion?: string
  }[] = []
  /** Requests that depart from GitHub's description. A client may swallow the error, so tests look here. */
  readonly violations: string[] = []
  readonly faults = new Map<string, Fault>()

  constructor(private readonly repo: Repository) {}

  reply({ method = 'GET', url: path, headers }: IncomingMessage, text: string): Reply {
    const url = new URL(path!, `http://${headers.host}`)
    const body: unknown = text ? JSON.parse(text) : undefined
    const request =
      method === 'POST' && url.pathname === '/graphql'
        ? { id: 'graphql', params: {} as Record<string, string>, problem: undefined }
        : describeRequest(method, url, body)
    if (!request) return this.violation(404, `${method} ${url.pathname} is not an emulated operation`)
    const { id, params, problem } = request
    this.requests.push({ operation: id, params, body, apiVersion: headers['x-github-api-version'] as string })
    if (problem) return this.violation(422, `${id}: ${problem}`)

    const serve = (): Reply => {
      const route = routes[id] ?? graphql
      try {
        const login = this.tokens.authorize(headers.authorization, method, route.scope)
        if (params.owner && `${params.owner}/${params.repo}` !== this.repo.fullName)
          throw new ApiError(404, 'Not Found')
        const call = { repo: this.repo, login, params, body: body as never, status: route.status ?? 200 }
        const answer = route.answer(call)
        return {
          status: call.status,
          ...(Array.isArray(answer) ? pageOf(answer, url) : { body: answer }),
        }
      } catch (error) {
        if (!(error instanceof ApiError)) throw error
        return { status: error.status, body: { message: error.message, errors: error.errors } }
      }
    }

    const fault = this.faults.get(id) ?? this.faults.get('*')
    if (!fault || fault.times === 0) return serve()
    if (fault.times) fault.times--
    if (fault.afterEffect) serve()
    return {
      status: fault.status,
      headers: fault.headers,
      body: { message: fault.message ?? 'Server Error' },
    }
  }

  private violation(status: number, message: string): Reply {
    this.violations.push(message)
    return { status, body: { message } }
  }
}
