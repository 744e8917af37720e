import { expect, test } from '@jest/globals'
import { generateKey } from 'openpgp'
import { readStateKeys } from '../../src/action/state-artifact.js'
import { InputReader } from '../../src/config/input-reader.js'

const keyWith = (options = {}) => generateKey({ userIDs: { name: 'operator' }, ...options })
const read = (text: string) => readStateKeys(new InputReader(() => text))
const { publicKey, privateKey } = await keyWith()
const other = (await keyWith()).publicKey

test.each([
  ['nothing', '', 0],
  ['a key', publicKey, 1],
  ['an indented key with Windows line ends', publicKey.replaceAll('\n', '\r\n    '), 1],
  ['two keys', publicKey + other, 2],
])('accepts %s', async (_name, text, count) => {
  expect(await read(text)).toHaveLength(count)
})

test.each([
  ['a private key beside a public one', publicKey + privateKey, /private key/],
  ['a private key under a public heading', privateKey.replaceAll('PRIVATE', 'PUBLIC'), /private key/],
  ['an SSH key', 'ssh-ed25519 AAAA', /not a complete/],
  ['a second key that is cut short', publicKey + other.slice(0, 200), /not a complete/],
  ['a key on one line', publicKey.replaceAll('\n', ' '), /cannot be encrypted to/],
  ['a key that only signs', (await keyWith({ subkeys: [] })).publicKey, /cannot be encrypted to/],
  [
    'an expired key',
    (await keyWith({ date: new Date('2020-01-01'), keyExpirationTime: 60 })).publicKey,
    /expired/,
  ],
])('refuses %s', async (_name, text, message) => {
  await expect(read(text)).rejects.toMatchObject({
    reason: 'invalid-input',
    message: expect.stringMatching(message),
  })
})
