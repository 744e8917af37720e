import { gunzipSync } from 'node:zlib'

const BASE64 = /[A-Za-z0-9+/]{16,}={0,2}/g
const GZIP_IN_BASE64 = 'H4sI'

/** The text, followed by whatever it holds in base64 or gzip at any depth. */
export function unpack(text: string): string {
  const inner = (text.match(BASE64) ?? []).map((blob) => {
    const bytes = Buffer.from(blob, 'base64')
    return unpack(String(blob.startsWith(GZIP_IN_BASE64) ? gunzipSync(bytes) : bytes))
  })
  return [text, ...inner].join('\n')
}
