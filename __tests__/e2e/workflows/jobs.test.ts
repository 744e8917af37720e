// Which jobs of deploy.yml run, and as whom. The root needs no provider, so a run takes seconds.
import fs from 'node:fs'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals'
import { startGitHub, type GitHubEmulator, type WorkflowEvent } from '../../../emulator/github/index.js'
import { Workspace } from '../../../emulator/runner/workspace.js'
import { act, makeRelease } from '../../workflows/act.js'
import { callerFrom, expectEnding, loginsOf } from '../../workflows/callers.js'

const vars = { AWS_PLAN_ROLE: 'reads', AWS_DEPLOY_ROLE: 'writes' }

let github: GitHubEmulator
let caller: Workspace
let release: Workspace

const run = (event: WorkflowEvent) => act({ caller, release, github, event, env: {}, vars })
const isApplied = () =>
  fs.existsSync(caller.stateFile) && fs.readFileSync(caller.stateFile, 'utf8').includes('terraform_data')

function pushCaller(inputs: object, value = '"fixed"') {
  const root = { 'infra/main.tf': `resource "terraform_data" "this" { input = ${value} }` }
  const commit = caller.commit({ ...root, ...callerFrom('apply-on-merge', { ...caller.backend, ...inputs }) })
  return github.events.push(commit)
}

beforeAll(() => void (release = makeRelease()))
afterAll(() => release.remove())

beforeEach(async () => {
  github = await startGitHub()
  caller = new Workspace()
})

afterEach(async () => {
  caller.remove()
  await github.close()
})

test('an environment does not stand in for a review: an unreviewed push never reaches it', async () => {
  const refused = await run(pushCaller({}))

  expectEnding(refused, 'not-reviewed')
  expect(loginsOf(refused)).toEqual(['plan: login reads for 3600'])
  expect(isApplied()).toBe(false)
})

test('a plan that changes while it waits for the environment is refused, even with auto-approve', async () => {
  // The journal grows from job to job.
  const refused = await run(pushCaller({ 'auto-approve': true }, `file("${caller.outside('journal')}")`))

  expectEnding(refused, 'plan-changed')
  expect(loginsOf(refused)).toEqual(['plan: login reads for 3600', 'deploy: login writes for 7200'])
  expect(isApplied()).toBe(false)
})

test('without an environment, an apply needs no plan job', async () => {
  const inputs = { 'auto-approve': true, environment: undefined, 'runs-on': '["ubuntu-latest"]' }
  const apply = await run(pushCaller(inputs))

  expectEnding(apply, 'unverified')
  expect(loginsOf(apply)).toEqual(['deploy: login writes for 7200'])
  expect(isApplied()).toBe(true)
})

test('a named command overrides the event, and one that only reads has the plan identity', async () => {
  const drift = await run(pushCaller({ command: 'drift' }))

  expectEnding(drift, 'drift')
  expect(loginsOf(drift)).toEqual(['plan: login reads for 3600'])
})

test('chat starts no job', async () => {
  pushCaller({})
  const comment = github.repo.comment(github.repo.openPull().number, 'writer', 'Looks good')

  expect(await run(github.events.issueComment(comment))).toMatchObject({ exitCode: 0, journal: [] })
})

test("a runner that hides the workflow's origin gets an error, and fetches nothing", async () => {
  const failed = await run(pushCaller({ 'action-repository': undefined }))

  expect(failed).toMatchObject({ exitCode: 1, journal: [] })
  expect(failed.log).toMatch(/::error::This runner does not say where the workflow came from/)
})
