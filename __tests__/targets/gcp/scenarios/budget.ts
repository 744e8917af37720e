import { describe, expect } from '@jest/globals'
import { NO_REPAIRS, scenario, type Stage } from '../stage/index.js'

/** A target pool costs one request for each instance. */
function largePool(stage: Stage, targetSize: number) {
  const pool = stage.seed.targetPool('pool')
  return stage.group('web', { ...NO_REPAIRS, check: false, targetSize, targetPools: [pool] })
}

describe('the request budget', () => {
  scenario('it allows a burst, then keeps to 600 requests in any minute', async (stage) => {
    const outcome = await stage.gate([largePool(stage, 100)], { 'stable-for': '70s' })
    const times = stage.traffic.requests.map(({ at }) => at)
    expect(outcome.verdict).toBe('healthy: web: 100 of 100 instances healthy')
    expect(outcome.rounds[0]?.elapsedMs).toBe(0)
    expect(times.length).toBeGreaterThan(600)
    expect(times.filter((at, index) => times[index + 600]! - at < 60_000)).toEqual([])
    expect(stage.log.warnings).toEqual([])
  })

  scenario('waiting for it is not being unable to read', async (stage) => {
    const web = largePool(stage, 400)
    const failing = stage.settled(stage.setCheckFault(web, 'UNHEALTHY'))
    const outcome = await stage.gate([web], { timeout: '50s', 'poll-interval': '200ms' })
    expect(outcome.verdict).toMatch(`health-timeout: web: 399 of 400 instances healthy after 50s; ${failing}`)
    expect(stage.log.warnings).toEqual([expect.stringMatching('Two rounds over demo do not fit in timeout')])
  })

  scenario('a healthy group whose second round does not fit says so', async (stage) => {
    const outcome = await stage.gate([largePool(stage, 400)], { timeout: '50s' })
    expect(outcome.verdict).toMatch(
      'health-timeout: Every target passes after 50s, but has done so for only 0s',
    )
  })

  scenario('a first round that does not fit names the budget', async (stage) => {
    const outcome = await stage.gate([largePool(stage, 610)], { timeout: '10s', 'poll-interval': '1s' })
    expect(outcome.verdict).toMatch(/^cloud-access: pool: cannot be read: .*600 requests a minute/)
  })
})
