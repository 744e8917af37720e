import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { startGcp, type Gcp } from '../../../emulator/gcp/index.js'
import { QUICK, run } from './program.js'

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'health-gate-install-'))
const checkout = path.join(scratch, 'checkout')
const env = {
  ...process.env,
  npm_config_offline: 'true',
  npm_config_cache: path.join(scratch, 'cache'),
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
}
const sh = (command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd: checkout, env, encoding: 'utf8', stdio: 'pipe' })

let gcp: Gcp
let group = ''

beforeAll(async () => {
  gcp = await startGcp()
  group = gcp.seed.group('web')
  for (const entry of ['package.json', 'package-lock.json', 'bin', 'dist'])
    fs.cpSync(entry, path.join(checkout, entry), { recursive: true })
})

afterAll(async () => {
  await gcp.close()
  fs.rmSync(scratch, { recursive: true })
})

const SOURCES = {
  'npm pack': () => path.join(checkout, sh('npm', 'pack').trim()),
  'a git URL': () => {
    sh('git', 'init')
    sh('git', 'add', '--force', 'package.json', 'package-lock.json', 'bin', 'dist')
    sh(
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
      'commit',
      '-m',
      'Release',
    )
    return `git+${pathToFileURL(checkout)}`
  },
}

test.each(Object.entries(SOURCES))(
  'installed from %s, it gates with no other package',
  async (name, source) => {
    const prefix = path.join(scratch, name)
    sh('npm', 'install', '--global', '--prefix', prefix, source())
    const healthGate = (...args: string[]) =>
      run(path.join(prefix, 'bin/health-gate'), args, { env: gcp.env, cwd: prefix })

    expect((await healthGate('--version')).stdout).toBe(
      `${JSON.parse(fs.readFileSync('package.json', 'utf8')).version}\n`,
    )
    expect(await healthGate(group, ...QUICK)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('3 of 3 instances healthy'),
    })
  },
)
