import { expect, test } from '@jest/globals'
import { reformatKey } from 'openpgp'
import { readSigner, verifySignature } from '../../../src/terraform/install/signature.js'
import { VENDOR_KEYS } from '../../../src/terraform/install/vendor-keys.js'
import { generateSigner, sign } from '../support/mirror.js'

const YEAR = 365 * 86_400
const check = async (signature, armored) =>
  verifySignature('sums', Buffer.from('sums'), signature, await readSigner({ armored }))

test.each([
  ['terraform', '2022-01-01', '374ec75b485913604a831cc7c820c6d5cd27ab87'],
  ['terraform', '2029-01-01', '374ec75b485913604a831cc7c820c6d5cd27ab87'],
  ['tofu', '2040-01-01', 'e3e6e43d84cb852eadb0051d0c0af313e5fd9f80'],
])('the embedded key of %s can have signed on %s', async (tool, day, fingerprint) => {
  const keys = await readSigner(VENDOR_KEYS[tool])
  const signing = await Promise.any(keys.map((key) => key.getSigningKey(undefined, new Date(day))))
  expect(signing.getFingerprint()).toBe(fingerprint)
})

test('a key must be valid at the time of signing, in whichever block covers that time', async () => {
  const first = await generateSigner({ date: new Date('2015-01-01'), keyExpirationTime: 2 * YEAR })
  const extended = await reformatKey({
    privateKey: first.privateKey,
    userIDs: { name: 'Test mirror' },
    format: 'object',
    date: new Date('2016-12-01'),
    keyExpirationTime: 5 * YEAR,
  })
  const early = await sign('sums', first, new Date('2016-01-01'))
  const late = await sign('sums', extended, new Date('2018-01-01'))
  const both = first.publicKey.armor() + extended.publicKey.armor()

  await expect(check(early, both)).resolves.toBeUndefined()
  await expect(check(late, both)).resolves.toBeUndefined()
  await expect(check(late, first.publicKey.armor())).rejects.toMatchObject({
    detail: expect.stringContaining('expired'),
  })
})

test('a pinned fingerprint rejects any other key', async () => {
  const armored = (await generateSigner()).publicKey.armor() + VENDOR_KEYS.tofu.armored
  const keys = await readSigner({ ...VENDOR_KEYS.tofu, armored })
  expect(keys.map((key) => key.getFingerprint())).toEqual([VENDOR_KEYS.tofu.fingerprint])
})
