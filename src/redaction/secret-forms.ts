import { stripVTControlCharacters } from 'node:util'

/** Shorter values, such as `true` or `fi`, occur in too much innocent text to be searched for. */
export const MIN_SECRET_LENGTH = 8

/** Longer values are keys and files. Where room is limited, they must not crowd out the shorter ones. */
export const MAX_PASSWORD_LENGTH = 256

/** The ways in which a secret, or one line of it, may be spelled in a log, an error or a plan. */
export function secretForms(secret: string): string[] {
  const lines = secret.split(/\r\n?|\n/)
  const texts = [secret, stripVTControlCharacters(secret).trim(), lines.join('\n'), lines.join('\r\n')]
  const parts = new Set([...texts, ...lines.map((line) => line.trim())].filter(isSearchable))
  return [...parts].flatMap((part) => {
    const quoted = [...new Set([part, ...escaped(part)])]
    return [...quoted, ...urlEncoded(part), ...quoted.flatMap(insideBase64)]
  })
}

/** The forms that a runner is told. It derives the encoded ones itself, and would mask every line of a longer form, however short. */
export function maskForms(secret: string): string[] {
  const lines = secret.split(/\r\n?|\n/).map((line) => stripVTControlCharacters(line).trim())
  const whole = secret.trim()
  return [...lines, ...(/[\r\n]/.test(whole) ? [jsonEscaped(whole)] : [])].filter(isSearchable)
}

/** Whether it is long enough, and has four characters that are not whitespace. */
export function isSearchable(text: string): boolean {
  return text.trim().length >= MIN_SECRET_LENGTH && /^(?:\s*\S){4}/.test(text)
}

function escaped(text: string): string[] {
  const json = jsonEscaped(text)
  const goJson = json.replace(/[<>&\u2028\u2029]/g, unicodeEscape)
  const asciiJson = json.replace(/[\u007f-\uffff]/g, unicodeEscape)
  const hcl = json.replace(/([$%])\{/g, '$1$1{')
  // A `jsonencode` result is escaped once more when it is itself shown as a string.
  return [json, goJson, asciiJson, hcl, jsonEscaped(json), jsonEscaped(goJson)]
}

function jsonEscaped(text: string): string {
  return JSON.stringify(text).slice(1, -1)
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** Encoders disagree about spaces and about `!'()*~`. */
function urlEncoded(text: string): string[] {
  const form = new URLSearchParams({ '': text }).toString().slice(1)
  const go = form.replaceAll('*', '%2A').replaceAll('%7E', '~')
  const rfc3986 = go.replaceAll('+', '%20')
  return [form, go, rfc3986, rfc3986.replace(/%2[1789A]/g, decodeURIComponent)]
}

/** For each of the three alignments, the characters that depend on the text alone and not on its neighbours. */
function insideBase64(text: string): string[] {
  return [0, 1, 2].flatMap((offset) => {
    const bytes = Buffer.from(' '.repeat(offset) + text)
    const [start, end] = [Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3)]
    return [bytes.toString('base64').slice(start, end), bytes.toString('base64url').slice(start, end)]
  })
}
