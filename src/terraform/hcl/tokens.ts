export interface Token {
  kind: 'word' | 'string' | 'symbol' | 'newline'
  /** For a string or heredoc, its content with the escapes undone. */
  text: string
  start: number
  end: number
}

/** A syntax error. Its message never quotes the source, which may be secret. */
export class HclError extends Error {
  constructor(problem: string, source: string, offset: number) {
    super(`line ${source.slice(0, offset).split('\n').length}: ${problem}`)
  }
}

const MAX_NESTING = 100
const BLANK = /[^\S\n]+|(?:#|\/\/)[^\n]*/y
const WORD = /\d+(?:\.\d+)?(?![\p{L}\p{N}_-])|[\p{L}\p{N}_][\p{L}\p{N}_-]*/uy
const HEREDOC = /<<-?([\p{L}_][\p{L}\p{N}_-]*)([ \t]*)\n/uy
const STRING_STOP = /\\.|\$\$\{|%%\{|[$%]\{|["\n]/g
const ESCAPE = /\\u([\da-f]{4})|\\U(00(?:0[\da-f]|10)[\da-f]{4})|\\([nrt"\\])|([$%])\4\{/gi
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t' }

/** Splits HCL with LF line ends into tokens, without its comments. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = []
  for (let token = nextToken(source, 0, 0); token; token = nextToken(source, token.end, 0)) tokens.push(token)
  return tokens
}

function nextToken(source: string, from: number, depth: number): Token | undefined {
  const start = skipBlanks(source, from)
  const first = source[start]
  if (first === undefined) return undefined
  if (first === '"') return quotedString(source, start, depth)
  const heredoc = matchAt(HEREDOC, source, start)
  if (heredoc) return heredocString(source, heredoc)
  const word = matchAt(WORD, source, start)?.[0]
  if (word !== undefined) return { kind: 'word', text: word, start, end: start + word.length }
  return { kind: first === '\n' ? 'newline' : 'symbol', text: first, start, end: start + 1 }
}

function skipBlanks(source: string, from: number): number {
  for (let at = from; ;) {
    if (source.startsWith('/*', at)) {
      const close = source.indexOf('*/', at + 2)
      if (close < 0) throw new HclError('a comment is not closed', source, at)
      at = close + 2
    } else {
      const blank = matchAt(BLANK, source, at)
      if (!blank) return at
      at += blank[0].length
    }
  }
}

function quotedString(source: string, start: number, depth: number): Token {
  for (let at = start + 1; ;) {
    const stop = matchAt(STRING_STOP, source, at)
    if (!stop || stop[0] === '\n') throw new HclError('a quoted string is not closed', source, start)
    at = stop.index + stop[0].length
    if (stop[0] === '"')
      return { kind: 'string', text: unescape(source.slice(start + 1, at - 1)), start, end: at }
    if (stop[0] === '${' || stop[0] === '%{') at = skipInterpolation(source, at, depth + 1)
  }
}

function skipInterpolation(source: string, from: number, depth: number): number {
  if (depth > MAX_NESTING) throw new HclError('strings are nested too deeply', source, from)
  let at = from
  for (let open = 1; open > 0;) {
    const token = nextToken(source, at, depth)
    if (!token) throw new HclError('an interpolation is not closed', source, from)
    if (token.kind === 'symbol') open += Number(token.text === '{') - Number(token.text === '}')
    at = token.end
  }
  return at
}

function heredocString(source: string, opening: RegExpExecArray): Token {
  if (opening[2]) throw new HclError('spaces follow the marker that opens a heredoc', source, opening.index)
  const from = opening.index + opening[0].length
  const close = matchAt(new RegExp(`^[ \\t]*${opening[1] ?? ''}[ \\t]*$`, 'gm'), source, from)
  if (!close) throw new HclError('a heredoc is not closed', source, opening.index)
  const text = source.slice(from, close.index).replace(/([$%])\1\{/g, '$1{')
  return { kind: 'string', text, start: opening.index, end: close.index + close[0].length }
}

function unescape(text: string): string {
  return text.replace(ESCAPE, (whole: string, short?: string, long?: string, character?: string) => {
    const code = short ?? long
    if (code !== undefined) return String.fromCodePoint(parseInt(code, 16))
    return character === undefined ? whole.slice(1) : (CONTROLS[character] ?? character)
  })
}

function matchAt(pattern: RegExp, source: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset
  return pattern.exec(source)
}
