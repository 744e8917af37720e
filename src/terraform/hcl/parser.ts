// A minimal HCL parser: it finds names, blocks and literal values, and evaluates nothing. The action needs
// the secrets, the backend and the required version before Terraform is installed or prints anything.
import { HclError, tokenize, type Token } from './tokens.js'

export interface Attribute {
  /** The expression as it was written. */
  source: string
  /** The strings and bare words among its values, at any depth. Keys are left out. */
  scalars: string[]
}

export interface Block extends Body {
  type: string
  labels: string[]
}

export interface Body {
  attributes: Map<string, Attribute>
  blocks: Block[]
}

export function parseHcl(source: string): Body {
  const tokens = tokenize(source)
  const top: Body = { attributes: new Map(), blocks: [] }
  const open: Body[] = []
  const fail = (problem: string, at: number): HclError =>
    new HclError(problem, source, tokens[at]?.start ?? source.trimEnd().length)

  for (let at = 0; at < tokens.length; at++) {
    const name = tokens[at]
    const body = open.at(-1) ?? top
    if (name === undefined || name.kind === 'newline') continue
    if (isSymbol(name, '}') && open.pop()) continue
    if (name.kind !== 'word') throw fail('expected name = value', at)

    if (isSymbol(tokens[at + 1], '=')) {
      const end = expressionEnd(tokens, at + 2)
      if (end === undefined) throw fail('a bracket is not closed', at)
      if (end === at + 2) throw fail('a value is missing', at)
      body.attributes.set(name.text, toAttribute(source, tokens.slice(at + 2, end)))
      at = end - 1
    } else {
      const block: Block = { type: name.text, labels: [], attributes: new Map(), blocks: [] }
      for (let label = tokens[++at]; isScalar(label); label = tokens[++at]) block.labels.push(label.text)
      if (!isSymbol(tokens[at], '{')) throw fail('expected name = value', at)
      body.blocks.push(block)
      open.push(block)
    }
  }
  if (open.length > 0) throw fail('a block is not closed', tokens.length)
  return top
}

/** The value of an attribute that is one string, number or keyword. */
export function literal(body: Body, name: string): string | undefined {
  const scalars = body.attributes.get(name)?.scalars
  return scalars?.length === 1 ? scalars[0] : undefined
}

function expressionEnd(tokens: readonly Token[], from: number): number | undefined {
  let depth = 0
  for (let at = from; at < tokens.length; at++) {
    const token = tokens[at]
    if (depth === 0 && (token?.kind === 'newline' || isSymbol(token, '}'))) return at
    depth += Number(isSymbol(token, '{[(')) - Number(isSymbol(token, '}])'))
  }
  return depth === 0 ? tokens.length : undefined
}

function toAttribute(source: string, tokens: readonly Token[]): Attribute {
  const values = tokens.filter((token, at) => isScalar(token) && !isSymbol(tokens[at + 1], '=:('))
  return {
    source: source.slice(tokens[0]?.start, tokens.at(-1)?.end),
    scalars: values.map(({ text }) => text),
  }
}

function isSymbol(token: Token | undefined, symbols: string): boolean {
  return token?.kind === 'symbol' && symbols.includes(token.text)
}

function isScalar(token: Token | undefined): token is Token & { kind: 'word' | 'string' } {
  return token?.kind === 'word' || token?.kind === 'string'
}
