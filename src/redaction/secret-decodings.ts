export function alphanumerics(text: string): string {
  return text.replace(/[^A-Za-z0-9]+/g, '')
}

/**
 * The text decoded in each way that `secretForms` encodes. Escape sequences are dropped instead of decoded,
 * because callers compare only letters and digits, and those are never escaped.
 */
export function decodingsOf(text: string): Set<string> {
  const compact = text.replace(/\s+/g, '')
  const base64 = compact.replace(/[^\w+/-]+/g, '')
  const decoded = [0, 1, 2, 3].map((skip) => Buffer.from(base64.slice(skip), 'base64').toString('latin1'))
  const unescaped = [compact, ...decoded].flatMap((quoted) => {
    const once = withoutEscapes(quoted)
    return [quoted, once, withoutEscapes(once)]
  })
  return new Set([...unescaped, compact.replace(/%[0-9A-F]{2}/g, '')])
}

function withoutEscapes(text: string): string {
  return text.replace(/\\(?:(\\)|u[0-9a-f]{4}|[bfnrt"])/g, '$1')
}
