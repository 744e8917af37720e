import { expect, test } from '@jest/globals'
import { CRASHES, fleet, network, useGcpSite } from './gcp-root.js'

const { site } = useGcpSite()
const releases = ({ outputs }: Awaited<ReturnType<typeof site.run>>) =>
  JSON.parse(outputs['terraform-outputs'])

test('a fix to one fleet while another is still sick is not reverted', async () => {
  await site.release({ ...network(), ...fleet('web', 'v1'), ...fleet('api', 'v1'), ...fleet('jobs', 'v1') })
  site.push({ ...fleet('web', CRASHES), ...fleet('api', CRASHES) })
  expect((await site.run({ rollback: false })).report.result).toBe('failed')

  site.push(fleet('web', 'fixed'))
  const run = await site.run()
  expect(run.report).toMatchObject({ result: 'failed', recovery: { status: 'not-attempted' } })
  expect(run.report.recovery!.message).toMatch(/^This apply did not break api/)
  expect(releases(run).web).toBe('fixed')
})

test('a release that fixes one fleet and breaks another is reverted for the broken one only', async () => {
  site.push({ ...fleet('api', 'fixed'), ...fleet('jobs', CRASHES) })
  const { report } = await site.run()
  expect(report).toMatchObject({ result: 'rolled-back' })
  expect(report.recovery!.notReverted).toEqual(
    expect.arrayContaining(['google_compute_instance_template.api', 'google_compute_instance_template.web']),
  )
  expect(report.recovery!.notReverted.join()).not.toContain('jobs')
})
