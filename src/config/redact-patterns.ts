import { compilePattern } from '../redaction/pattern.js'
import type { InputReader } from './input-reader.js'

/**
 * The patterns of the `redact` input. A `#` after a space may start a comment or belong to the pattern, and a
 * wrong guess would show a secret, so each reading of such a line that is a valid expression is used.
 */
export function readPatterns(inputs: InputReader): string[] {
  return (inputs.text('redact') ?? '').split(/\r\n?|\n/).flatMap((written) => {
    const line = written.trim()
    if (/^(#+(\s|$)|$)/.test(line)) return []
    // No comment starts with a backslash or a character class, as the `#\d+` of `pin #\d+` does.
    const commentStart = isValid(line) ? /\s#(?![\\[])/g : /\s#/g
    const beforeComments = [...line.matchAll(commentStart)].map(({ index }) => line.slice(0, index).trim())
    const valid = [...beforeComments, line].filter(isValid)
    // With no valid reading the line is passed on, for the redactor to refuse, unless it can be a comment.
    return valid.length > 0 || line.startsWith('#') ? valid : [line]
  })
}

function isValid(pattern: string): boolean {
  try {
    compilePattern(pattern)
    return true
  } catch {
    return false
  }
}
