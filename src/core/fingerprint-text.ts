// A fingerprint as one word, which a preview's job hands to the job that deploys.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { isObject } from './json.js'
import type { Fingerprint } from './plan.js'

/** An input reaches the action as an environment variable, and Windows limits one to 32,767 characters. */
const MAX_LENGTH = 30_000
const MAX_INFLATED_BYTES = 4 * 1024 * 1024

/** A plan that is too large loses its attributes first, and then its parts. */
export function encodeFingerprint({ id, parts, details }: Fingerprint): string {
  const text = deflateRawSync(JSON.stringify({ id, parts, details })).toString('base64')
  if (text.length <= MAX_LENGTH || !parts) return text
  return encodeFingerprint(details ? { id, parts } : { id })
}

/** Undefined for a text that is empty or damaged. */
export function decodeFingerprint(text: string): Fingerprint | undefined {
  try {
    const bytes = inflateRawSync(Buffer.from(text, 'base64'), { maxOutputLength: MAX_INFLATED_BYTES })
    const json: unknown = JSON.parse(bytes.toString())
    return isObject(json) && typeof json.id === 'string' ? { ...json, id: json.id } : undefined
  } catch {
    return undefined
  }
}
