import { describe, expect } from '@jest/globals'
import { BRIEF, NEVER_HEALTHY, NO_REPAIRS, scenario, type Stage } from '../stage/index.js'

const OPPORTUNISTIC = { updatePolicy: { type: 'OPPORTUNISTIC' } }

const unhealthyGroup = (stage: Stage, name: string) =>
  stage.group(name, { template: stage.seed.template('bad', NEVER_HEALTHY) })

describe('policies', () => {
  for (const [minimum, verdict] of [
    ['3', 'healthy: web: 3 of 5 instances healthy, which meets min-healthy'],
    ['60%', 'healthy: web: 3 of 5 instances healthy, which meets min-healthy'],
    ['61%', 'health-timeout: web: 3 of 5 instances healthy'],
    ['9', 'health-timeout: web: 3 of 5 instances healthy'],
  ] as const) {
    scenario(`min-healthy: ${minimum}, with 3 of 5 healthy`, async (stage) => {
      const web = stage.group('web', { ...NO_REPAIRS, targetSize: 5 })
      stage.setCheckFault(web, 'UNHEALTHY', 2)
      const outcome = await stage.gate([web, stage.balancer('front', [web])], {
        ...BRIEF,
        'min-healthy': minimum,
      })
      expect(outcome.verdict).toMatch(verdict)
    })
  }

  scenario('min-healthy counts only instances that the load balancer accepts too', async (stage) => {
    const web = stage.group('web', NO_REPAIRS)
    stage.setCheckFault(web, 'UNHEALTHY')
    stage.traffic.inject({
      match: /getHealth/,
      edit: (reply: { healthStatus: [] }) => reply.healthStatus.pop(),
    })
    const outcome = await stage.gate([stage.balancer('front', [web])], { ...BRIEF, 'min-healthy': '2' })
    expect(outcome.verdict).toMatch('health-timeout: web: 1 of 3 instances healthy')
  })

  scenario('min-healthy still waits for the rollout to finish', async (stage) => {
    const web = stage.group('web', { updatePolicy: { type: 'PROACTIVE', maxUnavailable: { fixed: 0 } } })
    const inputs = { timeout: '60s', 'stable-for': '2s', 'min-healthy': '1' }
    const outcome = await stage.apply([web], () => stage.release(web), inputs)
    expect(outcome.verdict).toMatch(/^health-timeout: web: 1 of 3 .*2 on an old version/)
  })

  scenario('fail-fast: false shows a crash loop, and waits for the timeout', async (stage) => {
    const web = stage.group()
    const inputs = { timeout: '100s', 'fail-fast': 'false' }
    const outcome = await stage.apply([web], () => stage.release(web, 'emulate:crash-loop'), inputs)
    expect(outcome.verdict).toMatch('health-timeout: web: 0 of 3 instances healthy after 1m40s')
    expect(outcome.causes[0]).toMatch(/^crash-loop: /)
  })

  scenario('fail-fast: false waits for a quota to be raised', async (stage) => {
    stage.failLaunches({ code: 'QUOTA_EXCEEDED', message: 'No CPUs left.' })
    stage.after(70, () => stage.failLaunches(undefined))
    const outcome = await stage.gate([stage.seed.group('web')], { 'fail-fast': 'false', 'stable-for': '0' })
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
  })

  for (const [allowed, verdict] of [
    ['true', 'healthy: web: 3 of 3 instances healthy'],
    ['google_compute_*.web', 'healthy: web: 3 of 3 instances healthy'],
    ['*/instanceGroupManagers/web', 'healthy: web: 3 of 3 instances healthy'],
    ['*.api', 'health-timeout: web: The update policy is OPPORTUNISTIC'],
  ] as const) {
    scenario(`allow-old-versions: ${allowed}`, async (stage) => {
      const web = stage.group('web', OPPORTUNISTIC)
      const outcome = await stage.apply([web], () => stage.release(web), {
        ...BRIEF,
        'allow-old-versions': allowed,
      })
      expect(outcome.verdict).toMatch(verdict)
    })
  }

  scenario('allow-old-versions does not allow failing checks', async (stage) => {
    const outcome = await stage.gate([unhealthyGroup(stage, 'web')], {
      ...BRIEF,
      'allow-old-versions': 'true',
    })
    expect(outcome.verdict).toMatch('health-timeout: web: 0 of 3 instances healthy')
  })

  scenario('require-health-checks makes unverified a failure', async (stage) => {
    const outcome = await stage.gate([stage.group('web', { check: false })], {
      'require-health-checks': 'true',
    })
    expect(outcome.verdict).toBe(
      'health-failed: web: No health check shows that web serves, and require-health-checks is on',
    )
  })

  scenario('nothing to gate is unverified, or with require-health-checks a failure', async (stage) => {
    expect((await stage.gate([])).verdict).toMatch('unverified: There is nothing to gate')
    expect((await stage.gate([], { 'require-health-checks': 'true' })).verdict).toMatch(
      /^health-failed: There is/,
    )
  })

  for (const glob of ['*.batch', 'projects/*/batch']) {
    scenario(`health-exclude: ${glob} drops the group, and its load balancer rows`, async (stage) => {
      const groups = [stage.group(), unhealthyGroup(stage, 'batch')]
      const outcome = await stage.gate([...groups, stage.balancer('front', groups)], {
        ...BRIEF,
        'health-exclude': glob,
      })
      expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
      expect(outcome.target('front')).toMatchObject({ healthy: 3, desired: 3 })
      expect(stage.traffic.count(/batch/)).toBe(0)
    })
  }

  scenario("health-exclude drops another stack's load balancer", async (stage) => {
    const web = stage.group()
    stage.gcp.cloud.rejecting.add('theirs')
    const outcome = await stage.gate([web], { ...BRIEF, 'health-exclude': stage.balancer('theirs', [web]) })
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
  })

  scenario('health-targets adds to the targets in state', async (stage) => {
    const outcome = await stage.gate([stage.group()], {
      ...BRIEF,
      'health-targets': unhealthyGroup(stage, 'batch'),
    })
    expect(outcome.verdict).toMatch('health-timeout: batch: 0 of 3 instances healthy')
  })
})
