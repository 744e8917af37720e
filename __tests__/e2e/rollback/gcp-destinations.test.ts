import { expect, test } from '@jest/globals'
import { CRASHES, fleet, network, useGcpSite } from './gcp-root.js'

const { site } = useGcpSite()
const unchecked = (release: string) => ({
  'jobs.tf': fleet('jobs', release)['jobs.tf'].replace(/auto_healing_policies \{[^}]*\}/, ''),
})

test('an unverified release is restored for the fleet that was healthy in it, and for no other', async () => {
  const commit = site.push({ ...network(), ...fleet('web', 'v1'), ...fleet('api', 'v1'), ...unchecked('v1') })
  expect((await site.run()).report.result).toBe('unverified')

  site.push({ ...fleet('web', CRASHES), ...unchecked('v2') })
  const { report } = await site.run()
  expect(report).toMatchObject({ result: 'rolled-back', recovery: { commit } })
  expect(report.recovery!.notReverted).toContain('google_compute_instance_group_manager.jobs')
})

test('a rollback does not wait for a fleet that was sick before the release', async () => {
  site.push({ ...fleet('web', 'v1'), ...fleet('api', 'emulate:never-healthy') })
  expect((await site.run({ rollback: false, timeout: '3s' })).report.result).toBe('failed')

  site.push(fleet('web', CRASHES))
  const { report } = await site.run()
  expect(report).toMatchObject({ result: 'rolled-back', recovery: { status: 'recovered' } })
  expect(report.recovery!.message).toMatch(/What was unhealthy before this release still is\. api: /)
  expect(site.history().at(-1)).toBe('rollback failed')
})
