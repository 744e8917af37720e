import { expect, test } from '@jest/globals'
import { recorded } from '../../src/release/deployment.js'
import { Reporter } from '../../src/publish/reporter.js'
import { readDefaultBranch } from '../../src/github/repository.js'
import { useGitHub } from '../github/emulated.js'
import { FakeClock } from '../../emulator/fake-clock.js'
import { clientFor } from '../support/github-client.js'
import { listen } from '../../emulator/loopback.js'
import { jobFor } from '../support/job.js'
import { PLAN } from '../approval/review-steps.js'

const github = useGitHub()
const HEALTHY = { result: 'healthy', message: 'Serving', targets: [], findings: [] }

/** Records a healthy release. `atTheEnd` runs just before its verdict is written. */
async function release(atTheEnd: (clock: FakeClock) => void) {
  const clock = new FakeClock()
  const start = clock.now()
  const base = jobFor(github, github.events.dispatch(), { environment: 'production' }, clock)
  const client = clientFor(github, { clock })
  const reporter = new Reporter(base.reporter.report, { ...base, github: client, mode: 'full' })
  let undelivered
  reporter.observer = { onReport() {}, onUndelivered: (now) => (undelivered = now) }
  const { number, head } = github.repo.openPull()
  reporter.setDestination({
    comment: { pullNumber: number, key: 'k' },
    status: { commit: head, context: 'c' },
  })

  const plan = { summary: PLAN, inputs: { varFiles: [], variables: {} } }
  await recorded({ ...base, github: client, reporter }, { commit: head, targets: [] }, plan, async () => {
    atTheEnd(clock)
    return { outcome: HEALTHY }
  })
  reporter.note(HEALTHY)
  return { report: await reporter.finish(), undelivered, tookMs: clock.now() - start }
}

const verdicts = () => github.repo.deployments.map(({ statuses }) => statuses.at(-1)?.description)

test.each([502, 0])('a verdict outlasts 55 seconds of status %i', async (status) => {
  const { report, undelivered } = await release((clock) => clock.after(55_000, github.fail('*', { status })))
  expect([report.warnings, undelivered]).toEqual([[], { deployments: [] }])
  expect(verdicts()).toEqual(['healthy: Serving'])
  expect(github.repo.botComments()[0].body).toContain('Serving')
  expect(github.repo.statuses).toMatchObject([{ state: 'success' }])
})

test('deployment, comment and status share one minute, and are then left to the post step', async () => {
  const { report, undelivered, tookMs } = await release(() => github.fail('*', { status: 503 }))
  expect([report.result, tookMs]).toEqual(['healthy', 60_000])
  expect(undelivered).toMatchObject({
    deployments: [{ status: { state: 'healthy' } }],
    comment: { key: 'k' },
    status: { context: 'c' },
  })
})

test('a refusal is neither waited out nor left to the post step', async () => {
  const { undelivered, tookMs } = await release(() => github.fail('*', { status: 403 }))
  expect([undelivered, tookMs]).toEqual([{ deployments: [] }, 0])
})

test('a deployment that could not be created before the apply is created after it', async () => {
  const { report } = await release(github.fail('repos/create-deployment', { status: 502 }))
  expect([verdicts(), report.warnings]).toEqual([['healthy: Serving'], []])
})

test.each(['refused', 'timed out'])(
  'connections that are %s are tried for the whole minute',
  async (kind) => {
    const server = await listen(() => {})
    if (kind === 'refused') await server.close()
    const clock = new FakeClock(0)
    const client = clientFor(github, { clock, apiUrl: server.url, requestTimeoutMs: 20 })
    await expect(client.keepTrying(() => readDefaultBranch(client))).rejects.toMatchObject({
      temporary: true,
    })
    expect(clock.now()).toBe(60_000)
    await server.close()
  },
)

test('a run that ends with no verdict fails its commit status', async () => {
  const { reporter } = jobFor(github, github.events.dispatch())
  reporter.setDestination({ status: { commit: github.repo.tip(), context: 'c' } })
  reporter.note({ result: 'failed', message: 'No reason was given.' })
  await reporter.finish()
  expect(github.repo.statuses).toMatchObject([{ state: 'failure' }])
})
