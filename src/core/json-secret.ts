import { tryParseJson } from './json.js'

/**
 * Members that say what a credential is for. Their values, such as a project's id, are in the name of every
 * resource. Any other member may be a password, however ordinary it looks.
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

/** The strings and numbers inside a secret that is itself JSON, such as a service account key. */
export function jsonMembers(secret: string): string[] {
  const members: string[] = []
  const values = /^\s*[[{]/.test(secret) ? [tryParseJson(secret.trim())] : []
  for (const value of values) {
    if (typeof value === 'string' || typeof value === 'number') members.push(String(value))
    if (typeof value !== 'object' || value === null) continue
    for (const [key, item] of Object.entries(value)) if (!isDescriptive(key, item)) values.push(item)
  }
  return members
}

function isDescriptive(key: string, value: unknown): boolean {
  return DESCRIPTIVE_KEYS.has(key) && typeof value === 'string' && /^[a-z0-9_.:/-]+$/.test(value)
}
