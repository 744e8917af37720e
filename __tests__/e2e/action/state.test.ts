import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { ERRORS, startGcp, type Gcp } from '../../../emulator/gcp/index.js'
import { useGitHub } from '../../github/emulated.js'
import { runAction, startAction, Workspace, type Inputs } from '../../../emulator/runner/index.js'
import { release, verdict } from '../pull-requests/project.js'

const NETWORKS = `
  resource "google_compute_network" "quick" { name = "quick" }
  resource "google_compute_network" "slow" { name = "\${google_compute_network.quick.name}-slow" }
  resource "google_compute_network" "never" { name = "\${google_compute_network.slow.name}-never" }`

const github = useGitHub()
let gcp: Gcp
let workspace: Workspace
beforeEach(async () => {
  gcp = await startGcp()
  workspace = new Workspace(release('v1'))
})
afterEach(async () => {
  workspace.remove()
  await gcp.close()
})

const job = (inputs: Inputs, event = github.events.dispatch()) => ({
  workspace,
  github,
  event,
  env: gcp.env,
  inputs: { backend: 'gcs', 'backend-config': 'bucket=state', 'lock-timeout': 0, ...inputs },
})

function comment(body: string) {
  const pull = github.repo.pulls[0] ?? github.repo.openPull({ head: workspace.head })
  return github.events.issueComment(github.repo.comment(pull.number, 'writer', body))
}

test('a cancelled apply that outlasts its step is seen out by the post step', async () => {
  workspace.commit({ 'main.tf': NETWORKS })
  const isSlow = ({ body }: { body: { name?: string } }) => body.name === 'quick-slow'
  gcp.traffic.inject({ match: isSlow, latencyMs: 14_000, times: 1 })
  const action = await startAction(job({ 'auto-approve': true }, comment('/terraform apply')))
  await action.until(() => gcp.traffic.count(isSlow))
  const { exitCode, outputs, report, post } = await action.cancel()

  expect([exitCode, outputs['failure-reason'], post.exitCode]).toEqual([null, 'cancelled', 0])
  expect(report.message).toContain('Terraform saved its state. The lock is free.')
  expect(github.repo.botComments().map(({ body }) => body)).toEqual([
    expect.stringContaining('The lock is free'),
  ])
  expect(github.repo.statuses.map(({ state }) => state)).toEqual(['pending', 'failure'])

  const next = await runAction(job({ command: 'plan' }))
  expect(next.report.plan?.changes).toEqual([{ address: 'google_compute_network.never', action: 'create' }])
})

test('a state that cannot be written is pushed by the post step, and the comment is corrected', async () => {
  await runAction(job({ command: 'plan' }))
  const recover = gcp.traffic.inject({
    match: ({ method, raw }) => method === 'POST' && raw.includes('terraform_data'),
    reply: ERRORS.denied('storage.objects.create'),
  })
  const action = await startAction(job({ 'auto-approve': true }, comment('/terraform apply')))
  expect((await action.mainEnded).summary).toContain('could not write its state')
  recover()
  expect((await action.finished).report.failureReason).toBe('apply-failed')
  expect(github.repo.botComments()[0].body).toContain('a later push saved it')
  expect((await runAction(job({ command: 'plan' }))).outputs['has-changes']).toBe('false')
})

test('a held lock is reported with its id and holder, and only that id releases it', async () => {
  await runAction(job({ command: 'plan' }))
  const holder = { ID: 'dead-run', Operation: 'OperationTypeApply', Who: 'runner@gone' }
  const lock = gcp.objects.put('state', 'default.tflock', Buffer.from(JSON.stringify(holder)))

  const locked = await runAction(job({}, comment('/terraform plan')))
  expect(verdict(locked)).toBe('state-locked (1)')
  for (const text of ['runner@gone', lock.generation!])
    expect(github.repo.botComments()[0].body).toContain(text)
  expect(verdict(await runAction(job({ command: 'unlock', 'lock-id': 1 })))).toBe('state-locked (1)')
  expect(verdict(await runAction(job({}, comment(`/terraform unlock ${lock.generation}`))))).toBe(
    'unlocked (0)',
  )
  expect(gcp.objects.list('state').map(({ name }) => name)).toEqual(['default.tfstate'])
})
