// One stack's story through deploy.yml, under act. Each test needs those before it.
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals'
import { PROJECT, startGcp, ZONE, type Gcp } from '../../../emulator/gcp/index.js'
import {
  startGitHub,
  type GitHubEmulator,
  type Pull,
  type WorkflowEvent,
} from '../../../emulator/github/index.js'
import { Workspace } from '../../../emulator/runner/workspace.js'
import { act, makeRelease } from '../../workflows/act.js'
import { callerFrom, expectEnding, loginsOf } from '../../workflows/callers.js'

const vars = {
  GCP_WORKLOAD_IDENTITY_PROVIDER: 'github',
  GCP_PLAN_ACCOUNT: 'reads',
  GCP_DEPLOY_ACCOUNT: 'writes',
}
const FETCH_ACTION = 'checkout OWNER/terraform-health-gate@main'

let gcp: Gcp
let github: GitHubEmulator
let caller: Workspace
let release: Workspace
let pull: Pull

const run = (event: WorkflowEvent) => act({ caller, release, github, event, env: gcp.env, vars })
const say = (author: string, body: string) =>
  run(github.events.issueComment(github.repo.comment(pull.number, author, body)))
const commitVersion = (version: string) =>
  caller.commit({ 'web.tfvars': `metadata = { version = "${version}" }` })
const runningVersions = () =>
  [...gcp.cloud.vms.values()].map(
    ({ version }) => version.release.properties.metadata!.items!.find(({ key }) => key === 'version')!.value,
  )
const stackComment = () => github.repo.botComments(pull.number)[0]!.body

/** Leaves the caller's own tree on main, as GitHub's default checkout would be. */
function openPull(version: string) {
  caller.git('switch', '--create', version)
  pull = github.repo.openPull({ branch: version, head: commitVersion(version) })
  caller.git('switch', 'main')
}

function merge() {
  caller.git('merge', '--squash', pull.branch)
  return github.repo.merge(pull, caller.commit())
}

beforeAll(async () => {
  gcp = await startGcp()
  github = await startGitHub()
  release = makeRelease()
  caller = new Workspace()
  // The provider takes ten seconds to create a service account, so the module is given one.
  const variables = {
    project: PROJECT,
    name: 'web',
    zone: ZONE,
    service_account: { email: `web@${PROJECT}.iam.gserviceaccount.com` },
  }
  const inputs = {
    variables: JSON.stringify(variables),
    'var-file': 'web.tfvars',
    'stable-for': '0',
    timeout: '3m',
  }
  caller.commit(callerFrom('pull-request-comments', { ...caller.backend, ...inputs }))
  github.repo.push('main', commitVersion('on-main'))
})

afterEach(() => expect(github.violations).toEqual([]))

afterAll(async () => {
  for (const repository of [caller, release]) repository.remove()
  await Promise.all([gcp.close(), github.close()])
})

test("a pull request gets its head's plan, made with the plan identity", async () => {
  openPull('first')
  const plan = await run(github.events.pullRequest(pull))

  expectEnding(plan, 'planned')
  expect(plan.journal).toEqual([
    `resolve: ${FETCH_ACTION}`,
    `plan: checkout acme/infra@${pull.head}`,
    `plan: ${FETCH_ACTION}`,
    'plan: login reads',
  ])
  expect(stackComment()).toContain(plan.outputs['plan-id'])
  expect(stackComment()).toContain('/terraform apply')
})

test("a reader's command is refused before any code is fetched or anyone logs in", async () => {
  const refused = await say('reader', '/terraform apply')

  expectEnding(refused, 'not-authorized')
  expect(refused.journal).toEqual([`resolve: ${FETCH_ACTION}`])
})

test("a writer's comment applies the pull request's head, and the plan comment becomes the health comment", async () => {
  const apply = await say('writer', '/terraform apply')

  expectEnding(apply, 'healthy')
  expect(loginsOf(apply)).toEqual(['plan: login reads', 'deploy: login writes'])
  expect(runningVersions()).toEqual(['first', 'first'])
  for (const { name } of gcp.cloud.vms.values()) expect(stackComment()).toContain(name)
  expect(apply.outputs['comment-url']).toContain(`#issuecomment-${github.repo.botComments()[0]!.id}`)
  expect(JSON.parse(apply.outputs['terraform-outputs']).group_id).toMatch(/instanceGroupManagers\/web$/)
  expect(github.repo.statuses.at(-1)).toMatchObject({ sha: pull.head, state: 'success' })
})

test('a merge applies the plan of its pull request', async () => {
  merge()
  openPull('second')
  const plan = await run(github.events.pullRequest(pull))
  const apply = await run(github.events.push(merge()))

  expectEnding(apply, 'healthy')
  expect(apply.outputs['plan-id']).toBe(plan.outputs['plan-id'])
  expect(runningVersions()).toEqual(['second', 'second'])
  for (const { name } of gcp.cloud.vms.values()) expect(stackComment()).toContain(name)
})

test('a dispatch applies the default branch', async () => {
  github.repo.push('main', commitVersion('third'))

  expectEnding(await run(github.events.dispatch()), 'healthy')
  expect(runningVersions()).toEqual(['third', 'third'])
})
