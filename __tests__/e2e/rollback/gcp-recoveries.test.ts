import { expect, test } from '@jest/globals'
import { verdict } from '../pull-requests/project.js'
import { CRASHES, fleet, network, useGcpSite } from './gcp-root.js'

const { site, gcp } = useGcpSite()
const SECRETS = { password: 'canary-marked-by-terraform', token: 'canary-given-as-secret' }
const inputs = (flags = '--fast') => ({
  variables: JSON.stringify({ flags, password: SECRETS.password }),
  'secret-variables': `token = "${SECRETS.token}"`,
})
let good: string

type Run = Awaited<ReturnType<typeof site.run>>

function expectRecovery({ exitCode, outputs, report }: Run, notReverted: string[] = []) {
  expect(report).toMatchObject({
    result: 'rolled-back',
    recovery: { status: 'recovered', commit: good, notReverted },
  })
  expect(report.recovery!.targets).toMatchObject([{ name: 'web', status: 'healthy', healthy: 2 }])
  expect([outputs.result, exitCode]).toEqual(['rolled-back', 1])
}

test('an apply is a deployment, linked to its run, whose payload holds no secret', async () => {
  good = await site.release(
    { ...network(), ...fleet('web', 'v1'), 'prod.tfvars': 'flags = ""' },
    { ...inputs(), 'var-file': 'prod.tfvars' },
  )
  const [deployment] = site.github.repo.deployments
  expect(deployment).toMatchObject({ sha: good, environment: 'production' })
  expect(deployment.payload).toEqual({
    schema: 1,
    stack: expect.stringMatching(/^[0-9a-f]{16}$/),
    state: expect.stringMatching(/^[0-9a-f]{16}$/),
    commit: good,
    inputHashes: {
      'file:network.tf': expect.any(String),
      'file:web.tf': expect.any(String),
      'var.flags': expect.any(String),
    },
    actionVersion: expect.stringMatching(/^\d+\.\d+\.\d+/),
    varFiles: ['prod.tfvars'],
    variables: { flags: '--fast' },
    withheld: ['password'],
    targets: [],
    changed: true,
  })
  expect(deployment.statuses).toMatchObject([
    { state: 'in_progress', logUrl: expect.stringContaining('/actions/runs/') },
    { state: 'success', description: 'healthy: web: 2 of 2 instances healthy' },
  ])
})

test('a bad release is rolled back from a shallow checkout, and the good commit then plans empty', async () => {
  site.push(fleet('web', CRASHES))
  const shallow = site.workspace.outside('shallow')
  site.workspace.git('clone', '--quiet', '--depth=1', `file://${site.workspace.path}`, shallow)

  const run = await site.run(inputs(), { workspace: shallow })
  expectRecovery(run)
  expect(run.outputs['failure-reason']).toBe('health-failed')
  expect(JSON.parse(run.outputs['terraform-outputs'])).toEqual({ web: 'v1' })
  expect(site.comment()).toMatch(
    /Release failed, rolled back[^]*Recovered[^]*Serving now.*2 instances[^]*still holds the bad change[^]*Crash loop/,
  )
  expect(site.history()).toEqual(['apply healthy', 'apply failed', 'rollback healthy'])

  site.workspace.checkout(good)
  expect((await site.run({ ...inputs(), command: 'plan' })).outputs['has-changes']).toBe('false')
})

test('so is a release in which only the variables input changed', async () => {
  expectRecovery(await site.run(inputs(`--mode ${CRASHES}`)))
})

test('so is a release in which only a firewall rule broke the probes', async () => {
  site.push(network({ probed: 9090 }))
  const run = await site.run({ ...inputs(), 'stable-for': '2s', timeout: '20s' })
  expectRecovery(run)
  expect(run.report.findings.map(({ code }) => code)).toContain('probes-blocked')
})

test('a bad release that also added a bucket: the fleet returns and the bucket stays', async () => {
  const bucket = 'resource "google_storage_bucket" "uploads" {\n name = "uploads"\n location = "US"\n}'
  site.push({ ...network(), ...fleet('web', CRASHES), 'bucket.tf': bucket })
  expectRecovery(await site.run(inputs()), ['google_storage_bucket.uploads'])
  expect(gcp().traffic.count(/^DELETE .*\/b\/uploads/)).toBe(0)
  expect(site.comment()).toMatch(/Not reverted[^]*google_storage_bucket.uploads/)
})

test('a rollback on request returns to the release before the current one, if it is approved', async () => {
  await site.release({ ...fleet('web', 'v2'), 'bucket.tf': null }, inputs())
  const command = { ...inputs(), command: 'rollback' }
  const refused = await site.run(command, { event: site.github.events.dispatch({ branch: 'other' }) })
  expect(verdict(refused)).toBe('not-reviewed (1)')

  const { repo, events } = site.github
  const pull = repo.openPull({ head: site.workspace.commit() })
  repo.merge(pull, site.workspace.head)
  const say = (author: string) => ({
    event: events.issueComment(repo.comment(pull.number, author, '/terraform rollback')),
  })
  expect(verdict(await site.run(inputs(), say('reader')))).toBe('not-authorized (1)')

  const run = await site.run(inputs(), say('writer'))
  expect(verdict(run)).toBe('healthy (0)')
  expect(run.report.recovery).toMatchObject({ status: 'recovered', commit: good })
  expect(JSON.parse(run.outputs['terraform-outputs'])).toEqual({ web: 'v1' })
  expect(site.history().slice(-2)).toEqual(['apply healthy', 'rollback healthy'])
})

test('no deployment or status holds a secret', () => {
  expect(JSON.stringify(site.github.repo.deployments)).not.toContain('canary')
})
