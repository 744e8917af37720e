import { describe, expect } from '@jest/globals'
import { ERRORS } from '../../../../emulator/gcp/index.js'
import { NO_REPAIRS, scenario } from '../stage/index.js'

const HEALTHY = 'healthy: web: 3 of 3 instances healthy'

describe('the stability window', () => {
  scenario('a relapse restarts it', async (stage) => {
    const web = stage.group('web', NO_REPAIRS)
    stage.after(10, () => stage.setCheckFault(web, 'UNHEALTHY'))
    stage.after(24, () => stage.setCheckFault(web, undefined))
    const outcome = await stage.gate([web])
    expect(outcome.verdict).toBe(HEALTHY)
    expect(outcome.seconds).toBe(34 + 30)
  })

  scenario('nothing latches: two groups that are never healthy together', async (stage) => {
    const [web, api] = [stage.group('web', NO_REPAIRS), stage.group('api', NO_REPAIRS)]
    stage.settled(stage.setCheckFault(api, 'UNHEALTHY'))
    stage.after(4, () => [stage.setCheckFault(web, 'UNHEALTHY'), stage.setCheckFault(api, undefined)])
    const outcome = await stage.gate([web, api], { timeout: '24s', 'stable-for': '4s' })
    expect(outcome.verdict).toMatch('health-timeout: web: 2 of 3 instances healthy')
    expect(outcome.target('api').status).toBe('healthy')
  })

  scenario('a timeout inside it says how long health was seen', async (stage) => {
    const outcome = await stage.gate([stage.seed.group('web')], { timeout: '46s', 'stable-for': '30s' })
    expect(outcome.verdict).toBe(
      'health-timeout: Every target passes after 46s, but has done so for only 10s of the 30s that stable-for asks',
    )
    expect(outcome.failedGroups).toEqual([])
  })

  scenario('rounds that cannot be read pause it', async (stage) => {
    const web = stage.group()
    stage.after(9, () => stage.after(10, stage.traffic.inject({ reply: ERRORS.unavailable })))
    const outcome = await stage.gate([web])
    expect(outcome.verdict).toBe(HEALTHY)
    // Nothing is known between the rounds at 8 s and 20 s.
    expect(outcome.seconds).toBe(30 + 12)
  })

  scenario('a round in which the size changes while members are read proves nothing', async (stage) => {
    const web = stage.group()
    const before = () => stage.patch(web, { targetSize: 4 })
    stage.traffic.inject({ match: /listManagedInstances/, times: 1, before })
    const outcome = await stage.gate([web], { 'stable-for': '0' })
    expect(outcome.rounds[0]?.message).toMatch('changed while it was read')
    expect(outcome.verdict).toBe('healthy: web: 4 of 4 instances healthy')
  })

  scenario('so does one in which the version changes', async (stage) => {
    const web = stage.group()
    stage.traffic.inject({ match: /listManagedInstances/, times: 1, before: () => stage.release(web) })
    const outcome = await stage.gate([], { 'health-targets': web, 'stable-for': '0' })
    expect(outcome.verdict).toBe(HEALTHY)
    expect(outcome.target('web').instances[0]?.version).toBe('web-v2')
  })

  for (const [name, applied, inputs, seconds] of [
    ['30 s when nothing was applied', false, {}, 30],
    ['never more than 5 minutes', true, {}, 300],
    ['never more than half of timeout', true, { timeout: '2m' }, 60],
  ] as const) {
    scenario(`auto is ${name}`, async (stage) => {
      const web = stage.group('web', { check: stage.seed.healthCheck('slow', { checkIntervalSec: 300 }) })
      const slowly = { ...inputs, 'poll-interval': '45s' }
      const outcome = await (applied ? stage.apply([web], () => {}, slowly) : stage.gate([web], slowly))
      expect(outcome.verdict).toBe(HEALTHY)
      expect(outcome.seconds).toBe(seconds)
    })
  }

  scenario('a cancelled gate ends at once, and is no pass', async (stage) => {
    stage.after(5, () => stage.cancel.abort())
    const outcome = await stage.gate([stage.group()])
    expect(outcome.verdict).toMatch(/^cancelled: Cancelled before a verdict/)
    expect(outcome.seconds).toBe(5)
  })

  scenario('the log has changes and a heartbeat, not every poll', async (stage) => {
    await stage.gate([stage.group()], { 'stable-for': '40s' })
    expect(stage.log.lines).toEqual([
      '[0s] web (gcp-mig) is healthy: 3 of 3 instances healthy',
      '[0s] Every target passes, and must do so for 40s',
      expect.stringMatching(/^\[30s] Still waiting/),
    ])
  })
})
