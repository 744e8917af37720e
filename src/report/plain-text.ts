import { stripVTControlCharacters } from 'node:util'

/** Without colour codes, with `\n` for every line ending, and with a visible sign for each invisible character. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}]/gu, '\ufffd')
}

/** Text that a runner cannot take for a workflow command: `::` starts one on a line, and `##[` anywhere. */
export function defuse(text: string): string {
  return printable(text)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [')
}

/** The text as it is, cut to `limit` characters. */
export function clip(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit - 1)}…` : text
}
