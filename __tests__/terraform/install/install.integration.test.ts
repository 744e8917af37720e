import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { afterEach, beforeAll, beforeEach, expect, jest, test } from '@jest/globals'
import { findBinary } from '../../../src/terraform/install/binary.js'
import { generateSigner, program, sign, startMirror } from '../support/mirror.js'
import { failureOf, Project, removeProjects } from '../support/project.js'

const SUMS = '/terraform/1.9.8/terraform_1.9.8_SHA256SUMS'
let signer, mirror, project

beforeAll(async () => (signer = await generateSigner()))

beforeEach(async () => {
  mirror = await startMirror(signer, ['1.9.8', '1.10.2', '1.11.0-rc1'])
  project = new Project()
  project.env.PATH = project.path('bin')
  Object.assign(process.env, { RUNNER_TOOL_CACHE: project.path('cache'), RUNNER_TEMP: project.temp })
  // The tool cache prints debug commands for the runner.
  jest.spyOn(process.stdout, 'write').mockReturnValue(true)
})

afterEach(async () => {
  jest.restoreAllMocks()
  await mirror.close()
  removeProjects()
})

function find(inputs = {}, required = []) {
  const trusted = { 'download-url': `${mirror.url}/`, 'signing-key': signer.publicKey.armor() }
  return findBinary(project.options({ ...trusted, ...inputs }), required)
}

const versionOf = async (binary) => JSON.parse(execFileSync(await binary).toString()).terraform_version

function putOnPath(files) {
  project.write(files)
  for (const name of Object.keys(files)) fs.chmodSync(project.path(name), 0o755)
}

test.each(['terraform', 'tofu'])(
  '%s is downloaded once, and then comes from the tool cache',
  async (tool) => {
    expect(await versionOf(find({ tool }, ['~> 1.9.0']))).toBe('1.9.8')
    mirror.requests.length = 0
    expect(await versionOf(find({ tool }, ['>= 1.9']))).toBe('1.9.8')
    expect(mirror.requests).toEqual([])
    expect(await versionOf(find({ tool, 'terraform-version': 'latest' }))).toBe('1.10.2')
    expect(fs.readdirSync(project.temp)).toEqual([])
  },
)

test('a binary on PATH is used only when it fits', async () => {
  putOnPath({ 'bin/terraform': program('1.7.0') })
  expect(await find({}, ['>= 1.5'])).toBe(project.path('bin/terraform'))
  expect(mirror.requests).toEqual([])
  expect(await versionOf(find({}, ['>= 1.8']))).toBe('1.10.2')
})

test.each([
  ['terraform', '.terraform-version', 'latest:^1.9', '1.9.8'],
  ['terraform', '.terraform-version', 'latest:^1', '1.10.2'],
  ['terraform', '.terraform-version', 'latest-allowed', '1.10.2'],
  ['terraform', '.terraform-version', 'min-required', '1.9.8'],
  ['terraform', '.tool-versions', 'terraform latest:1.9', '1.9.8'],
  ['tofu', '.opentofu-version', 'min-required', '1.9.8'],
])('%s with %s "%s" is %s, though another on PATH fits', async (tool, file, text, version) => {
  putOnPath({ [`bin/${tool}`]: program('1.9.9') })
  project.write({ [file]: `${text}\r\n` })
  expect(await versionOf(find({ tool }, ['>= 1.9']))).toBe(version)
})

test('a wrapper is skipped, and the binary that it wraps is used', async () => {
  putOnPath({ 'bin/terraform': '#!/usr/bin/env node\n' })
  expect(await versionOf(find())).toBe('1.10.2')
  putOnPath({ 'bin/terraform-bin': program('1.7.0') })
  expect(await find()).toBe(project.path('bin/terraform-bin'))
})

test('a mirror’s password is sent, and never shown', async () => {
  const url = mirror.url.replace('//', '//me:mirror-password@')
  const failure = await failureOf(find({ 'download-url': url, 'terraform-version': '1.2.3' }))
  expect(failure.message).toBe(
    `Could not download ${mirror.url}/terraform/1.2.3/terraform_1.2.3_SHA256SUMS: it does not exist.`,
  )
  expect(mirror.requests[0].headers.authorization).toBe(`Basic ${btoa('me:mirror-password')}`)
})

function swapArchive() {
  mirror.files[mirror.archivePath('1.9.8')] = mirror.files[mirror.archivePath('1.10.2')]
}

function swapArchiveAndSums() {
  const sumOf = (version) =>
    createHash('sha256').update(mirror.files[mirror.archivePath(version)]).digest('hex')
  mirror.files[SUMS] = mirror.files[SUMS].replace(sumOf('1.9.8'), sumOf('1.10.2'))
  swapArchive()
}

async function signAsStranger() {
  mirror.files[`${SUMS}.sig`] = await sign(mirror.files[SUMS], await generateSigner())
}

function replayOtherRelease() {
  for (const suffix of ['', '.sig'])
    mirror.files[SUMS + suffix] = mirror.files[SUMS.replaceAll('1.9.8', '1.10.2') + suffix]
  swapArchive()
}

test.each([
  ['a changed archive', swapArchive, {}, 'does not match its signed checksum'],
  ['changed sums', swapArchiveAndSums, {}, 'does not carry a valid signature'],
  ['a wrong signer', signAsStranger, {}, 'does not carry a valid signature'],
  ['an empty signature', () => (mirror.files[`${SUMS}.sig`] = ''), {}, 'does not carry a valid signature'],
  ['another release’s signed sums', replayOtherRelease, {}, 'does not list terraform_1.9.8_'],
  [
    'a mirror’s own key, unless it is given',
    () => {},
    { 'signing-key': '' },
    'signature by C874011F0AB405110D02105534365D9472D7468F',
  ],
  [
    'a constraint that no release fits',
    () => {},
    { 'terraform-version': '>= 3' },
    'fits >= 3 (from terraform-version)',
  ],
])('it refuses %s', async (_, tamper, inputs, problem) => {
  await tamper()
  expect(await failureOf(find({ 'terraform-version': '1.9.8', ...inputs }))).toMatchObject({
    reason: 'install-failed',
    message: expect.stringContaining(problem),
  })
  expect(fs.existsSync(project.path('cache'))).toBe(false)
})
