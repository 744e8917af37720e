import { describe, expect } from '@jest/globals'
import { IN_PLACE, NEVER_HEALTHY, NO_REPAIRS, scenario } from '../stage/index.js'

const inputs = { 'max-outage': '90s', timeout: '5m' }

describe('outages', () => {
  scenario('max-outage ends one in a group that served only in part', async (stage) => {
    const web = stage.group('web', { ...IN_PLACE, ...NO_REPAIRS })
    stage.settled(stage.setCheckFault(web, 'UNHEALTHY'))
    const outcome = await stage.apply([web], () => stage.release(web, NEVER_HEALTHY), inputs)
    expect(outcome.verdict).toMatch(/^health-failed: No instance of web serves\. .*max-outage \(1m30s\)/)
    expect(outcome).toMatchObject({ failedGroups: [web], outages: [web] })
    expect(outcome.target('web')).toMatchObject({ serving: 0, outageMs: 90_000 })
  })

  scenario('rows that are being rechecked are none', async (stage) => {
    const web = stage.group('web', { ...IN_PLACE, check: false })
    const slow = stage.seed.healthCheck('slow', { checkIntervalSec: 30, unhealthyThreshold: 2 })
    const front = stage.balancer('front', [web], { healthChecks: [slow] })
    const outcome = await stage.apply([web, front], () => stage.release(web), {
      ...inputs,
      'max-outage': '45s',
    })
    const rechecking = outcome.rounds.filter(({ message }) => message.includes('before the rebuild'))
    expect(rechecking.length).toBeGreaterThan(0)
    expect(rechecking.flatMap(({ findings }) => findings)).toEqual([])
    expect(outcome.result).toBe('healthy')
  })

  scenario('a bad release is none while the old instances serve', async (stage) => {
    const web = stage.group('web', NO_REPAIRS)
    const outcome = await stage.apply([web], () => stage.release(web, NEVER_HEALTHY), {
      ...inputs,
      timeout: '2m',
    })
    expect(outcome).toMatchObject({ failureReason: 'health-timeout', outages: [] })
    expect(outcome.target('web')).toMatchObject({ healthy: 0, serving: 3 })
  })
})
