import { expect, test } from '@jest/globals'
import { CRASHES, fleet, network, useGcpSite } from './gcp-root.js'

const { site, gcp } = useGcpSite()

test('a cancel during a rollback keeps the failed release, its cause and its evidence', async () => {
  const good = await site.release({ ...network(), ...fleet('web', 'v1') })
  site.push(fleet('web', CRASHES))
  const isRollback = ({ method, raw }) => method === 'POST' && raw.includes('# v1')
  const before = gcp().traffic.count(isRollback)
  gcp().traffic.inject({ match: isRollback, latencyMs: 14_000, times: 1 })
  // The secret is part of the group's id, so it shows whatever reaches the post step unredacted.
  const action = await site.start({ 'secret-variables': 'token = "us-central1"' })
  await action.until(() => gcp().traffic.count(isRollback) > before)
  const { exitCode, outputs, report, post } = await action.cancel()

  expect([exitCode, outputs.result, outputs['failure-reason']]).toEqual([null, 'failed', 'health-failed'])
  expect(report).toMatchObject({
    failureReason: 'health-failed',
    targets: [{ name: 'web', status: 'failed' }],
    findings: expect.arrayContaining([expect.objectContaining({ code: 'crash-loop' })]),
    recovery: { status: 'failed', commit: good },
  })
  expect(report.targets[0].id).toContain('***')
  expect(report.recovery!.message).toMatch(/during the rollback.*Terraform saved its state. The lock is free/)
  for (const text of [site.comment(), post.summary]) {
    expect(text).toMatch(/Release failed, and so did its rollback[^]*during the rollback[^]*Crash loop/)
    expect(text).not.toContain('us-central1')
  }
  expect(site.history()).toEqual(['apply healthy', 'apply failed', 'rollback cancelled'])
})
