import { afterAll, expect, test } from '@jest/globals'
import { applyWithProgress } from '../../src/release/apply-progress.js'
import { stackComment } from '../../src/publish/destination.js'
import type { Report } from '../../src/report/report.js'
import { useGitHub } from '../github/emulated.js'
import { group, HEALTHY_GROUP, sickInstance } from '../report/samples.js'
import { FakeClock } from '../../emulator/fake-clock.js'
import { Project, removeProjects } from '../terraform/support/project.js'
import { jobFor } from '../support/job.js'

const github = useGitHub()
afterAll(removeProjects)

function startJob(facts: Partial<Report>) {
  const clock = new FakeClock()
  const job = jobFor(github, github.events.dispatch(), {}, clock)
  job.reporter.setDestination({ comment: stackComment(job.config, github.repo.openPull().number) })
  job.reporter.note(facts)
  const edits = async () => {
    await job.reporter.post()
    return github.repo.botComments()[0].history.slice(0, -1)
  }
  return { job, clock, edits }
}

const ROLLING_BACK = { status: 'running' as const, message: '', notReverted: [], targets: [], findings: [] }

test.each([
  ['an apply', { command: 'apply' }],
  ['a destroy', { command: 'destroy' }],
  ['a rollback', { command: 'apply', result: 'failed' as const, recovery: ROLLING_BACK }],
])('%s that is stuck for 21 minutes names the resource, in few requests', async (_name, facts) => {
  const { job, clock, edits } = startJob(facts)
  const apply = async (_plan, tell) => {
    tell({ address: 'a.quick', action: 'create', phase: 'started' })
    tell({ address: 'a.quick', action: 'create', phase: 'finished' })
    tell({ address: 'a.stuck', action: 'delete', phase: 'started' })
    await clock.sleep(21 * 60_000)
  }
  await applyWithProgress(job, { apply }, {})
  const shown = await edits()
  expect(shown[0]).toContain('| `a.stuck` | destroying | 30s |')
  expect(shown.at(-1)).toMatch(/finished 1 operation[^]*`a.stuck` \| destroying \| 21m/)
  expect(shown.join()).not.toContain('a.quick')
  expect(github.requests.length).toBeLessThan(60)
  expect(github.repo.botComments()[0].body).not.toContain('In flight')
})

test('only the first outage is shown without waiting for the next edit', async () => {
  const { job, edits } = startJob({ command: 'apply' })
  const down = group('web', [sickInstance('a')], { outageMs: 0 })
  for (const target of [HEALTHY_GROUP, down, HEALTHY_GROUP, down])
    job.reporter.progress({ targets: [target] })
  expect((await edits()).map((body) => body.includes('🚨'))).toEqual([false, true])
})

test.each(['terraform', 'tofu'])("%s's own events say what is in flight", async (tool) => {
  const project = new Project({
    'main.tf':
      'resource "terraform_data" "a" {}\nresource "terraform_data" "b" { input = terraform_data.a.id }',
  })
  const operations: string[] = []
  await project.inSession({ tool }, async (session) =>
    session.apply(await session.plan({}), (one) =>
      operations.push(`${one.address} ${one.action} ${one.phase}`),
    ),
  )
  expect(operations).toEqual([
    'terraform_data.a create started',
    'terraform_data.a create finished',
    'terraform_data.b create started',
    'terraform_data.b create finished',
  ])
})
