import fs from 'node:fs'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { invalidInput, messageOf } from './failure.js'

export const MIB = 1024 * 1024

/** UTF-8, or what a byte-order mark says: PowerShell saves UTF-16. Line ends become LF. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8').replace(/\r\n?/g, '\n')
}

/** Reads a file that `input` names. */
export function readTextFile(input: string, file: string, limitMib: number): string {
  const stats = fs.statSync(file, { throwIfNoEntry: false })
  if (stats === undefined) throw invalidInput(input, `${file} does not exist.`)
  if (stats.isDirectory()) throw invalidInput(input, `${file} is a folder, not a file.`)
  if (stats.size > limitMib * MIB)
    throw invalidInput(input, `${file} is larger than the limit of ${limitMib} MiB.`)
  try {
    return decodeText(fs.readFileSync(file))
  } catch (error) {
    throw invalidInput(input, `${file} cannot be read (${messageOf(error)}).`)
  }
}
