import { ApiError, type Scope } from './route.js'

export type Permissions = Partial<Record<Scope, 'read' | 'write' | 'none'>>

export class Tokens {
  private readonly grants = new Map<string, { login: string; permissions: Permissions }>()

  /** A login that ends in `[bot]` gets an installation token. A scope that is not named may be written. */
  issue(login: string, permissions: Permissions = {}) {
    const token = `ghs_emulated${String(this.grants.size).padStart(28, '0')}`
    this.grants.set(token, { login, permissions })
    return token
  }

  /** Returns whose token it is. */
  authorize(header: string | undefined, method: string, scope: Scope | undefined) {
    const grant = this.grants.get(header?.replace(/^(token|bearer) /i, '') ?? '')
    if (!grant) throw new ApiError(401, 'Bad credentials')
    const access = (scope && grant.permissions[scope]) ?? 'write'
    if (access === 'none' || (access === 'read' && method !== 'GET'))
      throw new ApiError(403, 'Resource not accessible by integration')
    return grant.login
  }
}
