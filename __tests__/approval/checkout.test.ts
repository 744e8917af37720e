import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { checkCheckout, needsOwnCheckout } from '../../src/approval/checks/checkout.js'
import { readRequest } from '../../src/approval/read-request.js'
import type { Request } from '../../src/approval/request.js'
import type { WorkflowEvent } from '../../emulator/github/index.js'
import { useGitHub } from '../github/emulated.js'
import { jobFor, type Inputs } from '../support/job.js'
import { reviewSteps } from './review-steps.js'

const github = useGitHub()
const { say } = reviewSteps(github)

let repository: string
let checkedOut: string
beforeAll(() => {
  repository = fs.mkdtempSync(path.join(os.tmpdir(), 'checkout-'))
  const git = (...args: string[]) => execFileSync('git', args, { cwd: repository }).toString().trim()
  git('init', '--quiet')
  git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--allow-empty', '-m', 'First')
  checkedOut = git('rev-parse', 'HEAD')
})
afterAll(() => fs.rmSync(repository, { recursive: true }))

/** A run whose workflow has checked out the requested commit, another one, or nothing. */
async function start(event: WorkflowEvent, checkout: 'requested' | 'other' | 'none', inputs: Inputs = {}) {
  const job = jobFor(github, event, inputs)
  Object.assign(job.env, { PATH: process.env.PATH })
  if (checkout !== 'none') job.config.terraform.repository = repository
  const request = (await readRequest(job)) as Request
  return [job, checkout === 'requested' ? { ...request, ref: checkedOut } : request] as const
}

describe.each([
  ['an open', false, ['plan', 'apply', 'gate', 'drift', 'rollback']],
  ['a merged', true, ['gate', 'drift', 'rollback']],
])('a comment on %s pull request', (_name, isMerged, commands) => {
  function comment(verb: string) {
    const pull = github.repo.openPull()
    if (isMerged) github.repo.merge(pull)
    return say(pull, `/terraform ${verb}`)
  }

  test.each(commands)('runs %s only in a checkout of the requested commit', async (command) => {
    const event = comment(command === 'drift' ? 'gate' : command)
    const reason = command === 'apply' ? 'not-reviewed' : 'invalid-input'
    await expect(checkCheckout(...(await start(event, 'requested', { command })))).resolves.toBeUndefined()
    await expect(checkCheckout(...(await start(event, 'other', { command })))).rejects.toMatchObject({
      reason,
      message: expect.stringMatching(/^The checkout is commit \w+, but this comment is for commit/),
      fix: expect.stringContaining('comment again'),
    })
    await expect(checkCheckout(...(await start(event, 'none', { command })))).rejects.toMatchObject({
      reason,
      message: expect.stringMatching(/^There is no checkout/),
    })
  })

  test('unlocks in any checkout, but runs only the requested commit or the default branch', async () => {
    const event = comment('unlock 17')
    await expect(checkCheckout(...(await start(event, 'none')))).rejects.toThrow('There is no checkout')
    expect(await needsOwnCheckout(...(await start(event, 'requested')))).toBe(false)
    const [job, request] = await start(event, 'other')
    await expect(checkCheckout(job, request)).resolves.toBeUndefined()
    expect(await needsOwnCheckout(job, request)).toBe(true)
    job.trigger.commit = checkedOut
    expect(await needsOwnCheckout(job, request)).toBe(false)
  })
})

test('a gate on named targets needs no checkout', async () => {
  const event = say(github.repo.openPull(), '/terraform gate')
  const run = await start(event, 'none', { command: 'gate', 'health-urls': 'http://127.0.0.1/health' })
  await expect(checkCheckout(...run)).resolves.toBeUndefined()
})

test.each(['apply', 'unlock'])('a manual %s runs whatever the workflow has checked out', async (command) => {
  const run = await start(github.events.dispatch(), 'other', { command })
  await expect(checkCheckout(...run)).resolves.toBeUndefined()
  expect(await needsOwnCheckout(...run)).toBe(false)
})
