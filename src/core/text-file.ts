import fs from 'node:fs'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { Failure, invalidInput, messageOf } from './failure.js'

export const MIB = 1024 * 1024

/**
 * Decodes UTF-8, or the encoding that a byte-order mark names, because PowerShell saves UTF-16. Line ends
 * become LF.
 */
export function decodeText(bytes: Uint8Array, subject = 'The input'): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8'
  try {
    return withLineFeeds(new TextDecoder(encoding, { fatal: true }).decode(bytes))
  } catch {
    throw new Failure('invalid-input', `${subject} is not ${encoding.toUpperCase()} text.`, {
      fix: 'Save it as UTF-8.',
    })
  }
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}

/** Reads a file that `input` names. */
export function readTextFile(input: string, file: string, limitMib: number): string {
  if (!fs.existsSync(file)) throw invalidInput(input, `${file} does not exist.`)
  const stats = fs.statSync(file)
  if (stats.isDirectory()) throw invalidInput(input, `${file} is a folder, not a file.`)
  if (stats.size > limitMib * MIB)
    throw invalidInput(input, `${file} is larger than the limit of ${limitMib} MiB.`)
  return decodeText(readBytes(input, file), `${input}: ${file}`)
}

export function readBytes(input: string, file: string): Buffer {
  try {
    return fs.readFileSync(file)
  } catch (error) {
    throw invalidInput(input, `${file} cannot be read (${messageOf(error)}).`)
  }
}
