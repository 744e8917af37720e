import { createMessage, readKeys, readSignature, verify, type Key } from 'openpgp'
import { Failure, invalidInput, messageOf } from '../../core/failure.js'

const KEY_BLOCK = /-----BEGIN PGP PUBLIC KEY BLOCK-----[^]*?-----END PGP PUBLIC KEY BLOCK-----/g

export interface Signer {
  /**
   * One or more armored blocks. A key whose expiry was extended is published as one block for each period.
   */
  armored: string
  /** When given, no other key is trusted. */
  fingerprint?: string
}

export async function readSigner({ armored, fingerprint }: Signer): Promise<Key[]> {
  const blocks = armored.replace(/^[ \t]+/gm, '').match(KEY_BLOCK) ?? []
  const keys = await Promise.all(blocks.map((armoredKeys) => readKeys({ armoredKeys }))).catch(
    (error: unknown) => {
      throw invalidInput('signing-key', `is not an OpenPGP public key (${messageOf(error)}).`)
    },
  )
  const trusted = keys
    .flat()
    .filter((key) => fingerprint === undefined || key.getFingerprint() === fingerprint)
  if (trusted.length === 0) throw invalidInput('signing-key', 'holds no complete OpenPGP public key.')
  return trusted
}

/**
 * Accepts a key that was valid at the time of signing, so a release stays installable after its key expires.
 */
export async function verifySignature(
  name: string,
  content: Uint8Array,
  detached: Buffer,
  keys: readonly Key[],
): Promise<void> {
  const problems = new Set<string>()
  for (const key of keys) {
    try {
      await verifyWith(key, content, detached)
      return
    } catch (error) {
      problems.add(messageOf(error))
    }
  }
  const trusted = [...new Set(keys.map((key) => key.getFingerprint().toUpperCase()))].join(' or ')
  throw new Failure('install-failed', `${name} does not carry a valid signature by ${trusted}.`, {
    fix: 'Nothing was installed. If download-url is a mirror that signs with its own key, give that key in signing-key.',
    detail: [...problems].join('\n'),
  })
}

async function verifyWith(key: Key, content: Uint8Array, detached: Buffer): Promise<void> {
  const signature = await (detached.includes('-----BEGIN PGP')
    ? readSignature({ armoredSignature: detached.toString() })
    : readSignature({ binarySignature: detached }))
  const message = await createMessage({ binary: content })
  const date = signature.packets[0]?.created ?? undefined
  await verify({
    message,
    signature,
    verificationKeys: key.toPublic(),
    date,
    expectSigned: true,
    format: 'binary',
  })
}
