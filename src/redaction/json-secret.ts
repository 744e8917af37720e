import { tryParseJson } from '../core/json.js'

/**
 * Keys that only describe a credential. Their values are not hidden, because one such as a project's id is
 * part of every resource's name. Any other member may be a password, however ordinary it looks.
 */
const DESCRIPTIVE_KEYS = new Set([
  'type',
  'project_id',
  'region',
  'zone',
  'engine',
  'env',
  'environment',
  'universe_domain',
  'auth_uri',
  'token_uri',
  'auth_provider_x509_cert_url',
])

const CREDENTIAL_KEY = /pass|pw|secret|token|key|credential|auth|private|dsn|conn|url|uri/i

export interface JsonMember {
  value: string
  /**
   * True when the member's key, or a key above it, is named like a credential. Also true for the items of a
   * top-level list.
   */
  isCredential: boolean
}

/** The strings and numbers inside a secret that is itself JSON, such as a service account key. */
export function jsonMembers(secret: string): JsonMember[] {
  const members: JsonMember[] = []
  const json = /^\s*[[{]/.test(secret) ? tryParseJson(secret.trim()) : undefined
  const pending = [{ value: json, isCredential: Array.isArray(json) }]
  for (const { value, isCredential } of pending) {
    if (typeof value === 'string' || typeof value === 'number')
      members.push({ value: String(value), isCredential })
    if (typeof value !== 'object' || value === null) continue
    for (const [key, item] of Object.entries(value)) {
      if (!isDescriptive(key, item))
        pending.push({ value: item, isCredential: isCredential || CREDENTIAL_KEY.test(key) })
    }
  }
  return members
}

function isDescriptive(key: string, value: unknown): boolean {
  return DESCRIPTIVE_KEYS.has(key) && typeof value === 'string' && /^[a-z0-9_.:/-]+$/.test(value)
}
