import fs from 'node:fs'
import { inflateRawSync } from 'node:zlib'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { decrypt, generateKey, readMessage, readPrivateKey } from 'openpgp'
import { startArtifactService } from '../../../emulator/github/artifacts.js'
import { runAction, startAction, Workspace } from '../../../emulator/runner/index.js'
import { startStateServer } from '../../terraform/support/state-server.js'

const { publicKey, privateKey } = await generateKey({ userIDs: { name: 'operator' } })
let backend, service, workspace: Workspace

beforeEach(async () => {
  backend = await startStateServer()
  backend.refuseWrite = () => true
  service = await startArtifactService()
  workspace = new Workspace({
    'main.tf': 'resource "terraform_data" "a" { input = sensitive("state-canary") }',
  })
})
afterEach(async () => {
  workspace.remove()
  await Promise.all([backend.close(), service.close()])
})

const job = (key = publicKey) => ({
  workspace,
  env: service.env,
  inputs: { ...backend.inputs, 'errored-state-key': key },
})

/** The only artifact: its name, and the resources in the state that it holds. */
async function restore() {
  expect(service.artifacts.size).toBe(1)
  const [[name, zip]] = service.artifacts
  expect(zip.includes('state-canary')).toBe(false)
  const entry = zip.lastIndexOf('PK\x01\x02')
  const nameEnd = 30 + zip.readUInt16LE(26)
  expect(zip.toString('utf8', 30, nameEnd)).toBe('errored.tfstate.gpg')
  const stored = zip.subarray(nameEnd + zip.readUInt16LE(28)).subarray(0, zip.readUInt32LE(entry + 20))
  const { data } = await decrypt({
    message: await readMessage({
      binaryMessage: zip.readUInt16LE(8) === 0 ? stored : inflateRawSync(stored),
    }),
    decryptionKeys: await readPrivateKey({ armoredKey: privateKey }),
  })
  expect(data).toBe(fs.readFileSync(`${workspace.path}/errored.tfstate`, 'utf8'))
  return { name, resources: JSON.parse(data).resources.map(({ name }) => name) }
}

test('a state that cannot be pushed is uploaded once, encrypted, and the report says how to restore it', async () => {
  const { report, summary } = await runAction(job())
  const { name, resources } = await restore()
  expect(resources).toEqual(['a'])
  expect(summary).toContain(name)
  expect(report).toMatchObject({ failureReason: 'apply-failed', plan: { hasChanges: true } })
  expect(report.message).toMatch(
    /^Terraform could not write its state.*post step could not push the state either/,
  )
  expect(report.fix).toMatch(new RegExp(`gh run download.* --name ${name}.*--decrypt.*terraform state push`))
})

test('the post step uploads it when the main step was killed', async () => {
  const action = await startAction(job())
  await action.until('Pushing the state')
  const { report } = await action.kill()
  expect(report.fix).toContain((await restore()).name)
  expect(report.message).toMatch(/^The job was cancelled or killed. Terraform could not write its state/)
})

test('an upload that fails is named, and the advice to copy the file stands', async () => {
  service.refuses = true
  const { report } = await runAction(job())
  expect(report.warnings).toEqual([expect.stringMatching(/^Could not upload the encrypted state.*quota/)])
  expect(report.fix).toMatch(/^Copy .*errored.tfstate off the runner/)
})

test('a private key is refused before Terraform runs, and is not shown', async () => {
  const { report, log, exitCode } = await runAction(job(privateKey))
  expect([exitCode, report.failureReason]).toEqual([1, 'invalid-input'])
  expect(report.message).toMatch(/^errored-state-key: holds a private key/)
  expect(log).not.toContain('terraform init')
  expect(log).not.toContain(privateKey.split('\n')[2])
})
