import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { PROJECT, REGION, startGcp, type Gcp } from '../../../emulator/gcp/index.js'
import { startGitHub, type GitHubEmulator } from '../../../emulator/github/index.js'
import { runAction, Workspace, type Inputs } from '../../../emulator/runner/index.js'
import { verdict } from '../pull-requests/project.js'

// One fleet's life: each test starts from where the one before it ended.
const workspace = new Workspace()
let gcp: Gcp
let github: GitHubEmulator
beforeAll(async () => {
  ;[gcp, github] = await Promise.all([startGcp(), startGitHub()])
  github.repo.openPull({ head: workspace.head })
})
afterAll(async () => {
  workspace.remove()
  await Promise.all([gcp.close(), github.close()])
})

function run(release: string, inputs: Inputs = {}, event = github.events.dispatch()) {
  const variables = JSON.stringify({
    project: PROJECT,
    region: REGION,
    name: 'web',
    server_environment: { RELEASE: release },
    autoscaling: { min: 3, max: 6 },
    load_balancer: {},
    service_account: { email: `web@${PROJECT}.iam.gserviceaccount.com` },
  })
  const common = { module: 'gcp-autohealing-mig', variables, 'pr-number': 1, ...workspace.backend }
  const gate = { 'stable-for': '1s', 'poll-interval': '300ms', timeout: '2m' }
  return runAction({ workspace, github, event, env: gcp.env, inputs: { ...common, ...gate, ...inputs } })
}

type Run = Awaited<ReturnType<typeof run>>
const instancesOf = ({ report }: Run) => report.targets.find(({ kind }) => kind === 'gcp-mig')!.instances
const comment = () => github.repo.botComments().at(-1)!
let first: Run

test('a first deploy ends healthy, at the group and at its load balancer', async () => {
  first = await run('v1')
  expect(first.report).toMatchObject({ result: 'healthy', warnings: [] })
  expect(first.exitCode).toBe(0)
  expect(first.report.targets.map(({ kind, healthy }) => `${kind} ${healthy}`).sort()).toEqual([
    'gcp-backend-service 3',
    'gcp-mig 3',
  ])
  expect(comment().history.map((body) => /^## \S+ ([\w ]+) ·/m.exec(body)?.[1])).toEqual(
    expect.arrayContaining(['Applying', 'Rolling out', 'Healthy']),
  )
  for (const { name } of instancesOf(first)) expect(comment().body).toContain(name)
})

test('a reviewed update rolls every instance, although the autoscaler resized the group meanwhile', async () => {
  const [pull] = github.repo.pulls
  await run('v2', {}, github.events.pullRequest(pull))
  expect(comment().body).toContain('Fleet that will roll')
  gcp.cloud.change(() => (gcp.cloud.fleet('web').manager.targetSize = 4))

  const event = github.events.issueComment(github.repo.comment(pull.number, 'writer', '/terraform apply'))
  const updated = await run('v2', {}, event)
  expect(updated.report).toMatchObject({ result: 'healthy' })
  const versions = instancesOf(updated).map(({ version }) => version)
  expect(versions).toEqual(Array(4).fill(versions[0]))
  expect(versions[0]).not.toBe(instancesOf(first)[0].version)
})

test('a healthy group that its load balancer rejects is red', async () => {
  gcp.cloud.change(() => gcp.cloud.rejecting.add('web-serving'))
  const rejected = await run('v2', { command: 'gate', timeout: '8s' })
  gcp.cloud.change(() => gcp.cloud.rejecting.clear())
  expect(verdict(rejected)).toBe('health-timeout (1)')
  for (const instance of instancesOf(rejected))
    expect(instance).toMatchObject({ check: 'HEALTHY', balancers: [{ healthy: false }] })
})

test.each([
  ['a release that never turns healthy times out, and its sick instances are named', 'true'],
  ['a re-run of it has nothing to apply, and is still red', 'false'],
])('%s', async (_name, hasChanges) => {
  const broken = await run('emulate:never-healthy', { timeout: '8s' })
  expect(verdict(broken)).toBe('health-timeout (1)')
  expect(broken.outputs['has-changes']).toBe(hasChanges)
  const sick = instancesOf(broken).filter((instance) => instance.sick)
  expect(sick.length).toBeGreaterThan(0)
  for (const text of [comment().body, broken.summary, broken.annotations.at(-1)?.message])
    for (const { name } of sick) expect(text).toContain(name)
})

test('the sick fleet does not stand in the way of its fix', async () => {
  expect((await run('v3')).report).toMatchObject({ result: 'healthy' })
  expect(github.repo.botComments()).toHaveLength(1)
  expect(github.violations).toEqual([])
})
