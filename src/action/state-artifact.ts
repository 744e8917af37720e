import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Key } from 'openpgp'
import type { Environment } from '../core/environment.js'
import { invalidInput, messageOf } from '../core/failure.js'
import type { InputReader } from '../config/input-reader.js'
import type { Log } from '../core/log.js'

const INPUT = 'errored-state-key'
const FILE = 'errored.tfstate.gpg'
const KEY_BLOCK = /-----BEGIN PGP PUBLIC KEY BLOCK-----[^]*?-----END PGP PUBLIC KEY BLOCK-----/g
const KEY_FIX = 'Give the whole output of `gpg --armor --export KEY_ID`, for a key that can encrypt.'

/**
 * The keys that a state is encrypted to. Each is tried out here, so that a bad one is found before an apply.
 */
export async function readStateKeys(inputs: InputReader): Promise<Key[]> {
  const armored = inputs.text(INPUT)?.replace(/^[ \t]+/gm, '')
  if (armored === undefined) return []
  const privateKey = invalidInput(INPUT, 'holds a private key, which must stay with you.', KEY_FIX)
  if (armored.includes('PRIVATE KEY')) throw privateKey
  const blocks = armored.match(KEY_BLOCK) ?? []
  if (blocks.length === 0 || blocks.length !== armored.split('-----BEGIN').length - 1)
    throw invalidInput(INPUT, 'is not a complete armored OpenPGP public key.', KEY_FIX)

  const { readKeys } = await import('openpgp')
  let keys: Key[]
  try {
    keys = (await Promise.all(blocks.map((armoredKeys) => readKeys({ armoredKeys })))).flat()
    await encryptTo(keys, new Uint8Array(1))
  } catch (error) {
    throw invalidInput(INPUT, `cannot be encrypted to (${messageOf(error)}).`, KEY_FIX)
  }
  if (keys.some((key) => key.isPrivate())) throw privateKey
  return keys
}

/**
 * Uploads a state that could not be pushed, encrypted, as an artifact of the run. Returns how to restore it,
 * or undefined when there is no key or the upload failed.
 */
export async function uploadState(
  file: string,
  inputs: InputReader,
  env: Environment,
  log: Log,
): Promise<string | undefined> {
  try {
    const keys = await readStateKeys(inputs)
    if (keys.length === 0) return undefined
    // The name gets a random suffix: it must be unique in a run, which may hold many stacks and attempts.
    const name = `errored-tfstate-${randomUUID().slice(0, 8)}`
    await upload(name, await encryptTo(keys, fs.readFileSync(file)), env)
    const download = ['gh run download', env.GITHUB_RUN_ID, '--name', name].filter(Boolean).join(' ')
    return `The state is in this run's artifact ${name}, encrypted. Before any other apply, run \`${download}\`, then \`gpg --output errored.tfstate --decrypt ${FILE}\`, then \`terraform state push errored.tfstate\` in a root that is initialised with the same backend and workspace.`
  } catch (error) {
    log.warning(`Could not upload the encrypted state as an artifact: ${messageOf(error)}`)
    return undefined
  }
}

async function encryptTo(keys: Key[], binary: Uint8Array): Promise<Uint8Array> {
  const { createMessage, encrypt } = await import('openpgp')
  const message = await createMessage({ binary })
  const encryptionKeys = keys.map((key) => key.toPublic())
  return (await encrypt({ message, encryptionKeys, format: 'binary' })) as Uint8Array
}

async function upload(name: string, content: Uint8Array, env: Environment): Promise<void> {
  const { DefaultArtifactClient } = await import('@actions/artifact')
  const folder = fs.mkdtempSync(path.join(env.RUNNER_TEMP || os.tmpdir(), 'health-gate-artifact-'))
  try {
    const file = path.join(folder, FILE)
    fs.writeFileSync(file, content)
    await new DefaultArtifactClient().uploadArtifact(name, [file], folder, { compressionLevel: 0 })
  } finally {
    fs.rmSync(folder, { recursive: true, force: true })
  }
}
