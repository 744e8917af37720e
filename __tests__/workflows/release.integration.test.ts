import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { Workspace } from '../../emulator/runner/workspace.js'
import { callsOf, readYaml } from './definitions.js'

const steps = callsOf(readYaml('.github/workflows/release.yml'))
let repo: Workspace

/** Runs one step's script as the runner does, and returns its exit code. */
function runStep(name: string, tag: string) {
  const script = steps.find((step) => step.name?.startsWith(name))!.run!
  const env = { PATH: process.env.PATH, GITHUB_REF_NAME: tag }
  return spawnSync('bash', ['-e', '-c', script], { cwd: repo.path, env }).status
}

beforeEach(() => {
  repo = new Workspace({ 'package.json': '{ "version": "1.9.0" }', 'dist/index.js': 'built' })
  repo.git('remote', 'add', 'origin', repo.path)
})
afterEach(() => repo.remove())

test("the tag must be package.json's version", () => {
  expect(['v1.9.0', 'v1.9.1', '1.9.0'].map((tag) => runStep('Compare the tag', tag))).toEqual([0, 1, 1])
})

test.each(['index.js', 'new-chunk.js'])('a build that changes dist/%s stops the release', (file) => {
  expect(runStep('Compare dist/', 'v1.9.0')).toBe(0)
  writeFileSync(path.join(repo.path, 'dist', file), 'rebuilt')
  expect(runStep('Compare dist/', 'v1.9.0')).toBe(1)
})

test('the major tag follows the highest version, not the latest release', () => {
  const release = (tag: string) => {
    const commit = repo.commit()
    repo.git('tag', tag)
    expect(runStep('Move the major tag', tag)).toBe(0)
    return commit
  }

  release('v1.9.0')
  repo.git('tag', 'v1.11.0-rc.1')
  const highest = release('v1.10.0')
  release('v1.9.1')
  const next = release('v2.0.0')

  expect([repo.git('rev-parse', 'v1'), repo.git('rev-parse', 'v2')]).toEqual([highest, next])
})
