import { stripVTControlCharacters } from 'node:util'
import { invalidInput, messageOf } from './failure.js'
import { PrefixTree } from './prefix-tree.js'
import { MIN_SECRET_LENGTH, secretForms } from './secret-forms.js'

const MASK = '***'

/** Long secrets are searched for in pieces, which bounds the work and finds them in text that was cut. */
const PIECE_LENGTH = 64

type Span = [start: number, end: number]

/**
 * Hides secrets in free text. Whitespace is ignored on both sides, so a secret is still found after it
 * was wrapped, indented or folded onto one line; so is its beginning, where text ends in an ellipsis.
 */
export class Redactor {
  private readonly patterns: RegExp[]
  private readonly secrets = new Set<string>()
  private readonly forms = new Set<string>()
  private readonly pieces = new PrefixTree()

  /**
   * @param patterns Regular expressions whose matches are hidden too.
   * @param onSecret Told each single-line form of each secret, once. A runner would mask every line of a
   *   longer form separately, however short.
   */
  constructor(
    patterns: readonly string[] = [],
    private readonly onSecret?: (form: string) => void,
  ) {
    this.patterns = patterns.map(compile)
  }

  add(secret: string): void {
    if (this.secrets.has(secret)) return
    this.secrets.add(secret)
    for (const form of secretForms(secret)) {
      if (this.forms.has(form)) continue
      this.forms.add(form)
      for (const piece of piecesOf(withoutWhitespace(form))) this.pieces.add(piece)
      if (!/[\r\n]/.test(form)) this.onSecret?.(form)
    }
  }

  /** Colour codes are dropped first, since one could split a secret. */
  redact(coloured: string): string {
    const text = stripVTControlCharacters(coloured)
    const spans = [...this.secretSpans(text), ...this.patternSpans(text)].sort(([a], [b]) => a - b)
    let result = ''
    let done = 0
    for (const [start, end] of spans) {
      if (start > done || result === '') result += text.slice(done, start) + MASK
      done = Math.max(done, end)
    }
    return result + text.slice(done)
  }

  private secretSpans(text: string): Span[] {
    if (this.forms.size === 0) return []
    const compact = withoutWhitespace(text)
    const spans: Span[] = []
    for (let at = 0; at < compact.length; at++) {
      const { whole, partial } = this.pieces.match(compact, at)
      if (partial === 0) continue
      const last = spans.at(-1)
      const continues = last !== undefined && at <= last[1]
      const isCut = (continues || partial >= MIN_SECRET_LENGTH) && isEllipsis(compact, at + partial)
      const end = at + (isCut ? partial : whole)
      if (continues) last[1] = Math.max(last[1], end)
      else if (end > at) spans.push([at, end])
    }
    return spans.length > 0 ? withWhitespace(spans, text) : []
  }

  private patternSpans(text: string): Span[] {
    return this.patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .filter(([match]) => match !== '')
      .map(({ index, 0: match }) => [index, index + match.length])
  }
}

function compile(pattern: string): RegExp {
  // Terraform's regular expressions spell "ignore case" this way, and JavaScript's do not know it.
  const source = pattern.replace(/^\(\?i\)/, '')
  try {
    return new RegExp(source, source === pattern ? 'gm' : 'gim')
  } catch (error) {
    // The pattern may itself be a secret, so only the reason is quoted.
    const reason = messageOf(error).split(': ').at(-1) ?? ''
    throw invalidInput(
      'redact',
      `a pattern is not a valid regular expression (${reason}).`,
      'Put a backslash before each of ()[]{}*+?.^$|\\ that is meant literally.',
    )
  }
}

function withoutWhitespace(text: string): string {
  return text.replace(/\s+/g, '')
}

/** The last piece overlaps the one before it, so that none is short enough to occur by chance. */
function piecesOf(text: string): string[] {
  return Array.from({ length: Math.ceil(text.length / PIECE_LENGTH) }, (_, index) =>
    text.slice(0, (index + 1) * PIECE_LENGTH).slice(-PIECE_LENGTH),
  )
}

function isEllipsis(text: string, at: number): boolean {
  return text.startsWith('…', at) || text.startsWith('...', at)
}

/** Turns ordered spans of the text without its whitespace into spans of the text itself. */
function withWhitespace(spans: Span[], text: string): Span[] {
  const gaps = text.matchAll(/\s+/g)
  let gap = gaps.next().value
  let skipped = 0
  const locate = (position: number): number => {
    for (; gap && gap.index <= position + skipped; gap = gaps.next().value) skipped += gap[0].length
    return position + skipped
  }
  return spans.map(([start, end]) => [locate(start), locate(end - 1) + 1])
}
