import { randomBytes } from 'node:crypto'

/** Text of the size and shape of a 4096-bit RSA key in PEM: 3.3 kB. Real keys take seconds each to make. */
export function pemKey(): string {
  const body = `MIIJKQIBAAKCAgEA${randomBytes(2385).toString('base64')}`.replace(/.{64}/g, '$&\n')
  return `-----BEGIN RSA PRIVATE KEY-----\n${body}\n-----END RSA PRIVATE KEY-----\n`
}

export function blob(length: number): string {
  return randomBytes((length * 3) / 4).toString('base64')
}
