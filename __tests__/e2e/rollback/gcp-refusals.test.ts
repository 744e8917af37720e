import { expect, test } from '@jest/globals'
import { CRASHES, fleet, network, useGcpSite } from './gcp-root.js'

const { site, gcp } = useGcpSite()

/** Deploys a bad release and expects it to stay failed. Returns what the run deleted, templates aside. */
async function fail(status: string, message: RegExp) {
  const { requests } = gcp().traffic
  const before = requests.length
  const { exitCode, report } = await site.run()
  expect(report).toMatchObject({ result: 'failed', failureReason: 'health-failed' })
  expect(report.recovery).toMatchObject({ status, message: expect.stringMatching(message) })
  expect(exitCode).toBe(1)
  return requests
    .slice(before)
    .filter(({ method, path }) => method === 'DELETE' && !path.includes('/instanceTemplates/'))
    .map(({ path }) => path.split('/').slice(-2).join('/'))
}

test('a first deploy that fails has nothing to return to', async () => {
  site.push({ ...network(), ...fleet('web', CRASHES) })
  expect(await fail('not-attempted', /No healthy deployment.*first deploy/)).toEqual([])
})

test('a rollback that would replace a subnet is refused', async () => {
  await site.release(fleet('web', 'v1'))
  site.push({ ...network({ subnet: 'wider' }), ...fleet('web', CRASHES) })
  // The release itself deletes the old subnet, and the new one stays.
  expect(await fail('refused', /would replace google_compute_subnetwork.main/)).toEqual(['subnetworks/main'])
})

test('a fleet that was renamed with moved is not destroyed', async () => {
  await site.release(fleet('web', 'v2'))
  const type = 'google_compute_instance_group_manager'
  site.push({
    ...fleet('web', CRASHES, 'site'),
    'moved.tf': `moved {\n from = ${type}.web\n to = ${type}.site\n}`,
  })
  expect(await fail('refused', /the fleet was renamed/)).toEqual([])
})

test('a rollback that is itself unhealthy is tried once', async () => {
  await site.release(fleet('web', 'v3', 'site'))
  site.push(fleet('web', 'v4', 'site'))
  // Something outside the release is at fault, so that the good one cannot start either.
  gcp().cloud.change(
    () => (gcp().cloud.launchError = () => ({ code: 'QUOTA_EXCEEDED', message: 'No CPUs left.' })),
  )
  expect(await fail('failed', /is itself unhealthy/)).toEqual([])
  expect(site.history().slice(-2)).toEqual(['apply failed', 'rollback failed'])
})
