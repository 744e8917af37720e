// Encodes a plan's fingerprint as one base64 string, which the preview job passes to the job that deploys.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { isObject } from './json.js'
import type { Fingerprint } from './plan.js'

/**
 * The text is passed as an input, and so as an environment variable. Windows limits one to 32,767 characters.
 */
const MAX_LENGTH = 30_000
const MAX_INFLATED_BYTES = 4 * 1024 * 1024

/** If the text would be too long, `details` is dropped first, and then `parts`. */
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
