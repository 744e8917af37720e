import { invalidInput } from '../core/failure.js'
import { tryParseJson } from '../core/json.js'
import { unquote } from '../core/words.js'

/** A quoted string, which is kept, or a comment. An apostrophe inside a word opens no string. */
const STRING_OR_COMMENT = /("(?:[^"\\]|\\.)*"|(?<![^\s=])'[^']*')|(?:^|\s)#.*/g

/**
 * The items of a list input: one a line, or a JSON list. Blank lines, `#` comments, YAML's `- ` and
 * quotes around an item are dropped.
 */
export function parseList(input: string, text: string): string[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.replace(STRING_OR_COMMENT, '$1').trim())
    .filter((line) => line !== '')
  if (!lines[0]?.startsWith('[') || !/\],?$/.test(lines.at(-1) ?? '')) {
    return refuseEmpty(
      input,
      lines.map((line) => withoutQuotes(line.replace(/^-\s+/, ''))),
    )
  }
  const json = tryParseJson(lines.join('\n'))
  if (Array.isArray(json) && json.every((item) => typeof item === 'string')) {
    return refuseEmpty(input, json)
  }
  throw invalidInput(
    input,
    'is in brackets, but is not a JSON list of strings.',
    'Write one item a line, with no brackets or commas.',
  )
}

/** As `"${{ vars.NAME }}"` leaves it when the variable is not set. */
function refuseEmpty(input: string, items: readonly string[]): string[] {
  const trimmed = items.map((item) => item.trim())
  if (!trimmed.includes('')) return trimmed
  throw invalidInput(input, `item ${trimmed.indexOf('') + 1} is empty.`, 'Fill it, or take it off the list.')
}

function withoutQuotes(item: string): string {
  // Only an escaped quote shows that backslashes are escapes, and not part of a Windows path.
  const json = item.includes('\\"') ? tryParseJson(item) : undefined
  return typeof json === 'string' ? json : unquote(item)
}

/** An address with the text of its keys removed, since a key may hold any character. */
export function withoutKeys(address: string): string {
  return address.replace(/(?<=[[*])"(?:[^"\\]|\\.)*"/g, '""')
}

/** What tells one kind of item from several on a line. */
export interface ItemSyntax {
  holdsSeveral: (item: string) => boolean
  fix: string
}

/** A link, an ARN or an email address. An ARN may hold a name with commas or spaces. */
export const CLOUD_ID: ItemSyntax = {
  holdsSeveral: (item) =>
    /[\s,;]["']?(arn:|projects\/|https?:\/\/)|[\s,;][\w.-]+@[\w.-]+\.gserviceaccount\.com/.test(item),
  fix: 'Write one a line, with no commas.',
}

export const GLOB: ItemSyntax = {
  holdsSeveral(item) {
    if (/^https?:\/\//i.test(item)) return URL_TEMPLATE.holdsSeveral(item)
    if (item.startsWith('arn:')) return CLOUD_ID.holdsSeveral(item)
    const bare = withoutKeys(item)
    return /[,;]|\s(arn:|projects\/|[\w*-]+\.[\w*]|\*)/.test(bare)
  },
  fix: 'Write one pattern a line. Use ? for a comma or a space that is part of a name.',
}

export const URL_TEMPLATE: ItemSyntax = {
  holdsSeveral(item) {
    const [, address = '', query = ''] = /^([^?#]*)(.*)$/s.exec(item) ?? []
    // A parameter whose value starts as a URL may be a list of URLs.
    const parameters = query.split('&').filter((parameter) => !/^[^=,;|]*=https?:\/\//i.test(parameter))
    return (
      /[\s,;|]["']?(https?:\/\/|\$\{|\/|[\w-]+(\.[\w-]+)*(\.[a-z]{2,}|:\d+)\/)/i.test(
        address.replace(/\/\/[^/]*@/, '//'),
      ) || parameters.some((parameter) => /[\s,;|]["']?(https?:\/\/|\$\{[^}]*\}[/:])/i.test(parameter))
    )
  },
  fix: 'Write one URL a line. A comma that is part of a URL can be written as %2C.',
}

/** The message gives the item's position and not its text, since a URL may hold a token. */
export function checkItems(input: string, items: readonly string[], syntax: ItemSyntax): void {
  for (const [index, item] of items.entries()) {
    const problem = problemOf(item, syntax)
    if (problem !== undefined) throw invalidInput(input, `item ${index + 1} ${problem}.`, syntax.fix)
  }
}

function problemOf(item: string, syntax: ItemSyntax): string | undefined {
  if (/[,;]$/.test(item)) return 'ends with a comma or a semicolon'
  if (syntax.holdsSeveral(item) || /["']\s*[,;]\s*["']/.test(item.replace(/\["(?:[^"\\]|\\.)*"\]/g, '')))
    return 'looks like several items on one line'
  if (/^["'`]|^[“”„‘’]|[“”‘’`]$|\[['“„‘]/.test(item))
    return 'has quotes that are not a pair of straight double quotes'
  return undefined
}
