import { describe, expect } from '@jest/globals'
import { jsonReply } from '../../../../emulator/gcp/api.js'
import { ERRORS, ZONE } from '../../../../emulator/gcp/index.js'
import { scenario } from '../stage/index.js'

const FORBIDDEN = ERRORS.denied('some')

describe('refusals', () => {
  for (const [match, permission] of [
    [/instanceGroupManagers\/web$/, 'compute.instanceGroupManagers.get'],
    [/listManagedInstances/, 'compute.instanceGroupManagers.list'],
    [/getHealth/, 'compute.backendServices.get'],
    [/healthChecks/, 'compute.healthChecks.get'],
  ] as const) {
    scenario(`a 403 that outlasts a grace names ${permission}`, async (stage) => {
      const web = stage.group()
      stage.traffic.inject({ match, reply: FORBIDDEN })
      const outcome = await stage.gate([web, stage.balancer('front', [web])])
      expect(outcome.verdict).toMatch(
        new RegExp(`^cloud-access: \\w+: cannot be read: ${permission} was denied`),
      )
      expect(outcome.findings[0]).toMatchObject({
        code: 'access-denied',
        fix: expect.stringMatching(permission),
      })
      expect(outcome.seconds).toBe(30)
    })
  }

  scenario('a 403 while a grant propagates is waited out', async (stage) => {
    stage.after(27, stage.traffic.inject({ reply: FORBIDDEN }))
    const outcome = await stage.gate([stage.group()], { 'stable-for': '0' })
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
  })

  scenario('a grace is at least three rounds, however slow they are', async (stage) => {
    stage.traffic.inject({ reply: FORBIDDEN, latencyMs: 10_000 })
    const outcome = await stage.gate([stage.group()], { 'poll-interval': '100ms' })
    expect(outcome.failureReason).toBe('cloud-access')
    expect(outcome.rounds).toHaveLength(3)
  })

  scenario('a disabled API', async (stage) => {
    const error = { code: 403, message: 'The API is disabled.', details: [{ reason: 'SERVICE_DISABLED' }] }
    stage.traffic.inject({ reply: jsonReply({ error }, 403) })
    const outcome = await stage.gate([], {
      'health-targets': `projects/demo/locations/${ZONE}/clusters/main`,
    })
    expect(outcome.verdict).toBe('cloud-access: main: cannot be read: The API is disabled.')
    expect(outcome.findings[0]?.fix).toBe('Enable that API.')
  })

  scenario('a target that is gone fails after a grace', async (stage) => {
    const web = stage.group()
    stage.after(4, () => stage.gcp.resources.delete(web))
    const outcome = await stage.gate([web])
    expect(outcome.verdict).toBe(`health-failed: web: does not exist: The resource '${web}' was not found`)
    expect(outcome.seconds).toBe(4 + 30)
  })

  scenario('a denied read before the apply warns, and blocks nothing', async (stage) => {
    const web = stage.group()
    const grant = stage.traffic.inject({ reply: FORBIDDEN })
    const outcome = await stage.apply([web], grant, { 'stable-for': '0' })
    expect(stage.log.warnings).toEqual([
      expect.stringMatching('compute.instanceGroupManagers.get was denied'),
    ])
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
  })
})
