import { expect, test } from '@jest/globals'
import { readRequest } from '../../src/approval/read-request.js'
import type { WorkflowEvent } from '../../emulator/github/index.js'
import { useGitHub } from '../github/emulated.js'
import { jobFor } from '../support/job.js'

const github = useGitHub()

const read = (event: WorkflowEvent, inputs = {}) => readRequest(jobFor(github, event, inputs))
const renamed = (event: WorkflowEvent, name: string) => ({
  ...event,
  env: { ...event.env, GITHUB_EVENT_NAME: name },
})

test('a pull request is planned at its head, with no call to GitHub', async () => {
  const pull = github.repo.openPull()
  const request = await read(github.events.pullRequest(pull))
  expect(request).toMatchObject({ command: 'plan', ref: pull.head, pull: { number: pull.number } })
  expect(github.requests).toEqual([])
})

test.each([
  ['push', 'apply'],
  ['dispatch', 'apply'],
  ['schedule', 'drift'],
] as const)('a %s means %s', async (event, command) => {
  expect(await read(github.events[event]())).toEqual({ command, ref: github.repo.tip() })
})

test('auto refuses any other event', async () => {
  await expect(read(renamed(github.events.schedule(), 'release'))).rejects.toThrow(/^command: .*"release"/)
})

test('a push knows the pull request that it merged', async () => {
  const pull = github.repo.openPull()
  const ref = github.repo.merge(pull)
  expect(await read(github.events.push(ref))).toMatchObject({ ref, pull: { number: pull.number } })
})

test('a push goes on when its pull request cannot be looked up', async () => {
  github.fail('*', { status: 403 })
  const job = jobFor(github, github.events.push())
  expect(await readRequest(job)).toMatchObject({ command: 'apply', pull: undefined })
  expect(job.log.warnings).toEqual([expect.stringContaining('Could not find the pull request')])
})

test('a closed pull request is neither planned nor applied, but its stack can be destroyed', async () => {
  const pull = github.repo.openPull()
  github.repo.close(pull)
  const event = github.events.pullRequest(pull, 'closed')
  for (const command of ['auto', 'apply'])
    expect(await read(event, { command })).toEqual({ skip: 'Pull request #1 is closed.' })
  expect(await read(event, { command: 'destroy' })).toMatchObject({ command: 'destroy' })
})

test("a fork is planned only by the event that withholds the repository's secrets", async () => {
  const event = github.events.pullRequest(github.repo.openPull({ fork: true }))
  expect(await read(event)).toMatchObject({ command: 'plan' })
  await expect(read(renamed(event, 'pull_request_target'), { command: 'plan' })).rejects.toMatchObject({
    reason: 'not-authorized',
  })
})

test.each(['auto', 'apply', 'destroy', 'drift'])('%s does not accept destroy: true', async (command) => {
  await expect(read(github.events.dispatch(), { command, destroy: 'true' })).rejects.toThrow(/^destroy: only/)
})
