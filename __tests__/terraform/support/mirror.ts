import { createHash } from 'node:crypto'
import { zipSync } from 'fflate'
import * as openpgp from 'openpgp'
import { listen } from '../../../emulator/loopback.js'

export function generateSigner(options = {}) {
  return openpgp.generateKey({ userIDs: { name: 'Test mirror' }, format: 'object', ...options })
}

export async function sign(content, { privateKey }, date = new Date()) {
  const message = await openpgp.createMessage({ binary: Uint8Array.from(Buffer.from(content)) })
  return Buffer.from(
    await openpgp.sign({ message, signingKeys: privateKey, detached: true, format: 'binary', date }),
  )
}

/** A program that answers `version -json`. */
export const program = (version) => `#!/bin/sh\necho '{"terraform_version": "${version}"}'\n`

/** Both vendors' layouts. Tests tamper with `files`, which is keyed by URL path. */
export async function startMirror(signer, versions) {
  const platform = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`
  const files = {
    '/terraform/index.json': JSON.stringify({ versions: Object.fromEntries(versions.map((id) => [id, {}])) }),
    '/api.json': JSON.stringify({ versions: versions.map((id) => ({ id })) }),
  }
  for (const version of versions) {
    for (const [tool, folder, suffix] of [
      ['terraform', `/terraform/${version}`, '.sig'],
      ['tofu', `/v${version}`, '.gpgsig'],
    ]) {
      const name = `${tool}_${version}_${platform}.zip`
      const archive = Buffer.from(zipSync({ [tool]: Buffer.from(program(version)) }))
      const sums = `${'0'.repeat(64)}  other.zip\n${createHash('sha256').update(archive).digest('hex')}  ${name}\n`
      files[`${folder}/${name}`] = archive
      files[`${folder}/${tool}_${version}_SHA256SUMS`] = sums
      files[`${folder}/${tool}_${version}_SHA256SUMS${suffix}`] = await sign(sums, signer)
    }
  }
  const requests = []
  const server = await listen((request, response) => {
    requests.push(request)
    response.writeHead(request.url in files ? 200 : 404).end(files[request.url])
  })
  return {
    ...server,
    files,
    requests,
    archivePath: (version) => `/terraform/${version}/terraform_${version}_${platform}.zip`,
  }
}
