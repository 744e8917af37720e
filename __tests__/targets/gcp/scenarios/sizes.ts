import { describe, expect } from '@jest/globals'
import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import { REGION, ZONE } from '../../../../emulator/gcp/index.js'
import { BRIEF, NO_REPAIRS, scenario, type Stage } from '../stage/index.js'
import { entry, planned } from '../stage/state.js'

const STOCKOUT = { type: 'ZONE_RESOURCE_STOCKOUT', message: 'The zone has no e2-small left.' }

const CONFIGS = {
  [ZONE]: entry('compute_per_instance_config', { id: `demo/${ZONE}/web/a`, instance_group_manager: 'web' }),
  [REGION]: entry('compute_region_per_instance_config', {
    id: `demo/${REGION}/web/a`,
    region_instance_group_manager: 'web',
  }),
}

/** A group that has this size, and its resource in state, which says 3. */
function shrunk(stage: Stage, targetSize: number, location = ZONE) {
  const [group] = stage.state([stage.group('web', { targetSize, location })]).resources
  return { ...group!, values: { ...group!.values, target_size: 3 } }
}

describe('sizes', () => {
  scenario('a failed creatingWithoutRetries lowers the target size', async (stage) => {
    const web = stage.group()
    const state = stage.state([web])
    stage.patch(web, { targetSize: 2 })
    const outcome = await stage.gate(state, { timeout: '24s', 'stable-for': '2s' })
    expect(outcome.verdict).toBe(
      'health-timeout: web: 2 of 3 instances healthy after 24s; its target size is 2, below the 3 that was applied',
    )
  })

  scenario('an autoscaler may have made the group smaller than state says', async (stage) => {
    const web = stage.group()
    const state = stage.state([web])
    stage.seed.autoscaler(web, { minNumReplicas: 1, maxNumReplicas: 2 })
    expect((await stage.gate(state, { 'stable-for': '2s' })).verdict).toBe(
      'healthy: web: 2 of 2 instances healthy',
    )
  })

  scenario("a new group that is still empty must reach its autoscaler's minimum", async (stage) => {
    const web = stage.group('web', { targetSize: 0 })
    stage.patch(web, {})
    const autoscaler = stage.seed.autoscaler(web, { minNumReplicas: 2, maxNumReplicas: 5 })
    const outcome = await stage.gate([web, autoscaler], { 'stable-for': '0' })
    expect(outcome.rounds[0]?.message).toMatch(
      "its target size is 0, below the 2 that is the autoscaler's minimum",
    )
    expect(outcome.verdict).toBe('healthy: web: 2 of 2 instances healthy')
  })

  scenario("an autoscaler's ERROR does not matter at full capacity", async (stage) => {
    const web = stage.group()
    const autoscaler = stage.seed.autoscaler(web, { minNumReplicas: 3, maxNumReplicas: 5 })
    stage.patch(autoscaler, { status: 'ERROR', statusDetails: [STOCKOUT] })
    const outcome = await stage.gate([web], BRIEF)
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
    expect(outcome.causes).toEqual([])
  })

  scenario("an autoscaler's ERROR is the cause while capacity is short", async (stage) => {
    const web = stage.group()
    stage.gcp.cloud.timing.reactMs = 60_000
    stage.patch(web, {})
    const autoscaler = stage.seed.autoscaler(web, { minNumReplicas: 4, maxNumReplicas: 5 })
    stage.patch(autoscaler, { status: 'ERROR', statusDetails: [STOCKOUT] })
    const outcome = await stage.gate([web], BRIEF)
    expect(outcome.verdict).toMatch('health-timeout: web: 3 of 4 instances healthy')
    expect(outcome.causes).toEqual([expect.stringMatching(/^stockout: .*The zone has no e2-small left/)])
  })

  for (const [direction, targetSize, seconds] of [
    ['out', 4, 50],
    ['in', 2, 60],
  ] as const) {
    scenario(`routine scaling ${direction} does not restart the window`, async (stage) => {
      const web = stage.group()
      const front = stage.balancer('front', [web])
      stage.seed.autoscaler(web, { minNumReplicas: 1, maxNumReplicas: 5 })
      stage.after(10, () => stage.patch(web, { targetSize }))
      const outcome = await stage.gate([web, front], { 'stable-for': `${seconds}s` })
      expect(outcome.verdict).toBe(`healthy: web: ${targetSize} of ${targetSize} instances healthy`)
      expect(outcome.seconds).toBe(seconds)
    })
  }

  scenario('an instance that turns unhealthy during routine scaling does restart it', async (stage) => {
    const web = stage.group('web', NO_REPAIRS)
    stage.seed.autoscaler(web, { minNumReplicas: 1, maxNumReplicas: 5 })
    stage.after(4, () => stage.patch(web, { targetSize: 4 }))
    stage.after(6, () => stage.setCheckFault(web, 'UNHEALTHY'))
    stage.after(20, () => stage.setCheckFault(web, undefined))
    const outcome = await stage.gate([web])
    expect(outcome.verdict).toBe('healthy: web: 4 of 4 instances healthy')
    expect(outcome.seconds).toBe(44 + 30)
  })

  scenario('size 0 passes as empty by design, and so does its load balancer', async (stage) => {
    const web = stage.group('web', { targetSize: 0 })
    const outcome = await stage.gate([web, stage.balancer('front', [web])], BRIEF)
    expect(outcome.verdict).toBe('healthy: web: empty by design')
    expect(outcome.target('front').reason).toBe('its groups are empty by design')
  })

  scenario('size 0 does not pass when more was asked for', async (stage) => {
    const web = stage.group('web', { targetSize: 0 })
    const state = stage.state([web])
    Object.assign(state.resources[0]!.values, { target_size: 2 })
    expect((await stage.gate(state, BRIEF)).verdict).toMatch('health-timeout: web: 0 of 2 instances healthy')
  })

  scenario('stopped and suspended standby instances are never waited for', async (stage) => {
    const web = stage.group('web', { targetStoppedSize: 1, targetSuspendedSize: 1 })
    const outcome = await stage.gate([web, stage.balancer('front', [web])], BRIEF)
    expect(stage.vms(web)).toHaveLength(5)
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
  })

  scenario('paged members: the unhealthy one is on the last page', async (stage) => {
    const web = stage.group('web', { ...NO_REPAIRS, targetSize: 5, listManagedInstancesResults: 'PAGINATED' })
    const last = stage.vms(web).at(-1)!
    stage.gcp.cloud.pageSize = 2
    stage.settled((last.fault = 'TIMEOUT'))
    expect((await stage.gate([web], BRIEF)).verdict).toBe(
      `health-timeout: web: 4 of 5 instances healthy after 10s; ${last.name}: health check times out`,
    )
  })

  scenario('a member that is listed twice does not stand in for a missing one', async (stage) => {
    const web = stage.group()
    const edit = ({ managedInstances: vms }: { managedInstances: compute_v1.Schema$ManagedInstance[] }) =>
      (vms[2] = vms[0]!)
    stage.traffic.inject({ match: /listManagedInstances/, edit })
    expect((await stage.gate([web], BRIEF)).verdict).toMatch('health-timeout: web: 2 of 3 instances healthy')
  })

  for (const [configured, withConfig, result] of [
    ['no', false, 'healthy'],
    ['yes', true, 'failed'],
    ['unknown', true, 'healthy'],
    ['unknown', false, 'failed'],
  ] as const) {
    scenario(
      `a group below state's size is ${result}: configured ${configured}, per-instance config ${withConfig}`,
      async (stage) => {
        const resources = [planned(shrunk(stage, 2), configured), ...(withConfig ? [CONFIGS[ZONE]] : [])]
        expect((await stage.gate(stage.state([], resources), BRIEF)).result).toBe(result)
      },
    )
  }

  for (const [location, other] of [
    [ZONE, REGION],
    [REGION, ZONE],
  ] as const) {
    scenario(
      `with no plan, only its own per-instance configs remove the floor of a group in ${location}`,
      async (stage) => {
        const web = shrunk(stage, 2, location)
        const own = await stage.gate(stage.state([], [web, CONFIGS[location]]), BRIEF)
        expect(own.verdict).toBe('healthy: web: 2 of 2 instances healthy')
        expect((await stage.gate(stage.state([], [web, CONFIGS[other]]), BRIEF)).verdict).toMatch(
          'below the 3 that was applied',
        )
      },
    )
  }

  scenario(
    'a group whose last per-instance config the apply removed ran none of the release',
    async (stage) => {
      const web = shrunk(stage, 0)
      const gate = stage.open(BRIEF)
      const baseline = await gate.baseline(stage.state([], [web, CONFIGS[ZONE]]))
      const outcome = await stage.watch(gate, stage.state([], [web]), baseline)
      expect(outcome.result).toBe('unverified')
      expect(outcome.causes).toEqual([expect.stringMatching(/^nothing-ran: web /)])
    },
  )

  scenario('a group that its autoscaler emptied ran none of the release', async (stage) => {
    const web = stage.group('web', { targetSize: 0 })
    const outcome = await stage.gate(
      [web, stage.seed.autoscaler(web, { minNumReplicas: 0, maxNumReplicas: 5 })],
      BRIEF,
    )
    expect(outcome.result).toBe('unverified')
    expect(outcome.causes).toEqual([expect.stringMatching(/^nothing-ran: web /)])
  })

  scenario('an empty group with no check is unverified', async (stage) => {
    const outcome = await stage.gate([stage.group('web', { targetSize: 0, check: false })], BRIEF)
    expect(outcome.verdict).toBe('unverified: web: empty by design; no health check covers it')
  })
})
