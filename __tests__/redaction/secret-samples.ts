import { createHash } from 'node:crypto'

/** Base64 that is the same for the same seed. */
export function noise(seed: string, length: number): string {
  return createHash('shake256', { outputLength: length }).update(seed).digest('base64').slice(0, length)
}

/** Shaped as a private key in PEM, with the beginning that all of them share. */
export function keyNumber(index: number): string {
  const body = `MIIJKQIBAAKCAgEA${noise(`key ${index}`, 3180)}`.replace(/.{64}/g, '$&\n')
  return `-----BEGIN RSA PRIVATE KEY-----\n${body}\n-----END RSA PRIVATE KEY-----\n`
}

const json = (text: string) => JSON.stringify(text).slice(1, -1)
const base64 = (text: string) => Buffer.from(text).toString('base64')

export const SPELLINGS: ((text: string) => string)[] = [
  (text) => text,
  (text) => text.replace(/\s+/g, ' '),
  (text) => text.split('\n')[2] ?? '',
  json,
  (text) => json(json(text)),
  encodeURIComponent,
  base64,
  (text) => base64(`a${text}b`),
  (text) => base64(`ab${json(text)}`).replace(/.{76}/g, '$&\n'),
]

/** Secrets, and texts that hold the last few of them whole or cut. */
export function concealCase(keys: number) {
  const secrets = [
    ...Array.from({ length: keys }, (_, index) => keyNumber(index)),
    'p@ss "wörd" <1>',
    'abc123',
    JSON.stringify({ user: 'administrator', password: noise('member', 300) }),
  ]
  const texts = secrets
    .slice(-4)
    .flatMap((secret) =>
      SPELLINGS.map((spell) => spell(secret)).flatMap((copy) => [
        copy,
        `a ${copy} z`,
        ...[20, 45, 70, 200]
          .filter((length) => length < copy.length - 4)
          .map((length) => `a ${copy.slice(0, length)}... z`),
      ]),
    )
  return { secrets, texts: [...texts, 'administrator', 'nothing \u001b[1msecret'] }
}
