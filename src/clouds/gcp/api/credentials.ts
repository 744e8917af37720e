import { GoogleAuth, Impersonated, OAuth2Client, type AuthClient, type JWTInput } from 'google-auth-library'
import type { Environment } from '../../../core/environment.js'
import { toCredentialsError } from './errors.js'

const SCOPES = ['https://www.googleapis.com/auth/cloud-platform']
const CLIENT_OPTIONS = { transporterOptions: { timeout: 15_000 } }

/** Finds credentials where the google provider does, and renews them as they expire. */
export class Credentials {
  private client: Promise<AuthClient> | undefined

  constructor(
    private readonly env: Environment,
    private readonly identity: string | undefined,
  ) {}

  /** The headers for one request, and what to call if the API rejects them. */
  async authorize(): Promise<{ headers: Record<string, string>; rejected: () => void }> {
    const client = (this.client ??= this.connect())
    // Many requests may be rejected at once; only the first starts a renewal.
    const rejected = (): void => {
      if (this.client === client) this.client = undefined
    }
    try {
      return { headers: Object.fromEntries(await (await client).getRequestHeaders()), rejected }
    } catch (error) {
      rejected()
      throw toCredentialsError(error)
    }
  }

  private async connect(): Promise<AuthClient> {
    const sourceClient = await this.source()
    const targetPrincipal = this.identity ?? this.env.GOOGLE_IMPERSONATE_SERVICE_ACCOUNT
    if (!targetPrincipal) return sourceClient
    const endpoint = rootOf(this.env.GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT, /\/v1\/?$/)
    return new Impersonated({ sourceClient, targetPrincipal, targetScopes: SCOPES, endpoint })
  }

  private async source(): Promise<AuthClient> {
    const { GOOGLE_OAUTH_ACCESS_TOKEN: token, ...env } = this.env
    if (token) return new OAuth2Client({ credentials: { access_token: token.trim() } })

    const key = [env.GOOGLE_CREDENTIALS, env.GOOGLE_CLOUD_KEYFILE_JSON, env.GCLOUD_KEYFILE_JSON]
      .find(Boolean)
      ?.trim()
    const where = key?.startsWith('{')
      ? { credentials: parseKey(key) }
      : { keyFile: key ?? env.GOOGLE_APPLICATION_CREDENTIALS }
    // A project id that is given saves a search for one, which would ask gcloud and the metadata server.
    return new GoogleAuth({
      ...where,
      scopes: SCOPES,
      projectId: '-',
      clientOptions: CLIENT_OPTIONS,
    }).getClient()
  }
}

function parseKey(json: string): JWTInput {
  try {
    return JSON.parse(json) as JWTInput
  } catch {
    // The parser's own message would quote the key.
    throw new Error('GOOGLE_CREDENTIALS is not valid JSON')
  }
}

/** The provider's custom endpoints end in the API's version path, which the SDK adds itself. */
export function rootOf(endpoint: string | undefined, versionPath: RegExp): string | undefined {
  return endpoint ? endpoint.trim().replace(versionPath, '') : undefined
}
