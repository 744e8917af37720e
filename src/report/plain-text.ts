import { stripVTControlCharacters } from 'node:util'

/**
 * Removes colour codes, turns every line ending into `\n`, and replaces each invisible character with a
 * visible one.
 */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu, '\ufffd')
}

/**
 * Breaks up anything that a runner would take for a workflow command: `::` at the start of a line, and `##[`
 * anywhere.
 */
export function defuse(text: string): string {
  return printable(text)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [')
}

/** The text as it is, cut to `limit` characters. */
export function clip(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit - 1)}…` : text
}
