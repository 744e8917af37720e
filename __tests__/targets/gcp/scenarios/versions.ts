import { describe, expect } from '@jest/globals'
import { REGION } from '../../../../emulator/gcp/index.js'
import { BRIEF, NEVER_HEALTHY, scenario, type Stage } from '../stage/index.js'

const OPPORTUNISTIC = { updatePolicy: { type: 'OPPORTUNISTIC' } }

function canary(stage: Stage, web: string, script = '') {
  const [stable] = stage.gcp.cloud.fleet(web).manager.versions!
  const instanceTemplate = stage.seed.template('web-canary', script)
  stage.patch(web, { versions: [stable, { name: 'canary', instanceTemplate, targetSize: { fixed: 1 } }] })
}

describe('versions', () => {
  scenario('a regional group rolls, and passes 30 s after its last old instance is gone', async (stage) => {
    const web = stage.group('web', { location: REGION })
    const outcome = await stage.apply([web], () => stage.release(web))
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
    expect(outcome.seconds).toBe(50 + 30)
    expect(outcome.target('web').instances.map(({ version }) => version)).toEqual(Array(3).fill('web-v2'))
  })

  scenario('just after apply the group still shows its old, stable state', async (stage) => {
    const web = stage.group()
    stage.gcp.cloud.timing.reactMs = 60_000
    const outcome = await stage.apply([web], () => stage.release(web), BRIEF)
    expect(stage.gcp.resources.get(web).status).toMatchObject({
      isStable: true,
      versionTarget: { isReached: true },
    })
    expect(outcome.verdict).toBe(
      'health-timeout: web: 0 of 3 instances healthy after 10s; 3 on an old version',
    )
  })

  scenario('the version is only the intended one, and is reached while instances boot', async (stage) => {
    const web = stage.seed.group('web')
    const outcome = await stage.gate([web], BRIEF)
    expect(stage.gcp.resources.get(web).status).toMatchObject({ versionTarget: { isReached: true } })
    expect(outcome.verdict).toMatch(
      /^health-timeout: web: 0 of 3 instances healthy after 10s; .*: being created$/,
    )
  })

  scenario('a release that never turns healthy stalls, and its instances are named', async (stage) => {
    const web = stage.group()
    const outcome = await stage.apply([web], () => stage.release(web, NEVER_HEALTHY), { timeout: '90s' })
    const [first] = stage
      .vms(web)
      .slice(3)
      .map(({ name }) => name)
      .sort()
    expect(outcome.verdict).toMatch(`health-timeout: web: 0 of 3 instances healthy after 1m30s; ${first}, `)
    expect(outcome.verdict).toMatch('health check fails; 3 on an old version')
    expect(outcome.failedGroups).toEqual([web])
  })

  scenario('superseded: something else sets another version than was applied', async (stage) => {
    const web = stage.group()
    stage.after(10, () => stage.release(web))
    const outcome = await stage.apply([web], () => stage.release(web))
    expect(outcome.verdict).toBe('health-failed: web: The group is set to web-v3, but web-v2 was applied')
    expect(outcome.seconds).toBe(10 + 30)
  })

  scenario('with no state, the live version stands in for the applied one', async (stage) => {
    const web = stage.group()
    stage.release(web)
    const outcome = await stage.gate([], { 'health-targets': web, 'stable-for': '0' })
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
    expect(outcome.seconds).toBe(50)
  })

  scenario('OPPORTUNISTIC never rolls by itself', async (stage) => {
    const web = stage.group('web', OPPORTUNISTIC)
    const outcome = await stage.apply([web], () => stage.release(web), { 'fail-fast': 'false' })
    expect(outcome.verdict).toMatch(/^health-failed: web: .*OPPORTUNISTIC.*nothing will replace them/)
    expect(outcome.findings[0]?.fix).toMatch(/PROACTIVE.*allow-old-versions/)
    expect(outcome.seconds).toBe(30)
  })

  scenario('a PROACTIVE group whose policy forbids replacing never rolls either', async (stage) => {
    const web = stage.group('web', {
      updatePolicy: { type: 'PROACTIVE', mostDisruptiveAllowedAction: 'RESTART' },
    })
    const outcome = await stage.apply([web], () => stage.release(web), { timeout: '1m' })
    expect(outcome.verdict).toMatch(/^health-failed: web: .*at most RESTART.*nothing will replace them/)
    expect(outcome.findings[0]?.fix).toMatch('most_disruptive_allowed_action')
  })

  scenario("GKE's own groups are exempt from the OPPORTUNISTIC failure", async (stage) => {
    const group = stage.group('gke-main-apps-1a2b-grp', OPPORTUNISTIC)
    const outcome = await stage.apply([group], () => stage.release(group), { timeout: '40s' })
    expect(outcome.verdict).toMatch(/^health-timeout: .*3 on an old version/)
  })

  scenario('a canary passes with the calculated count on each version', async (stage) => {
    const web = stage.group()
    const outcome = await stage.apply([web], () => canary(stage, web), { 'stable-for': '0' })
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
    const versions = outcome.target('web').instances.map(({ version }) => version)
    expect(versions.sort()).toEqual(['web-canary', 'web-v1', 'web-v1'])
  })

  scenario('a canary that has not started yet does not pass on the old instances', async (stage) => {
    const web = stage.group()
    stage.gcp.cloud.timing.reactMs = 60_000
    const outcome = await stage.apply([web], () => canary(stage, web), BRIEF)
    expect(outcome.verdict).toMatch(/^health-timeout: web: .*3 on web-v1, which should have 2/)
  })

  scenario('an unhealthy canary fails, even within what min-healthy tolerates', async (stage) => {
    const web = stage.group('web', { targetSize: 10, updatePolicy: { type: 'PROACTIVE' } })
    const inputs = { timeout: '50s', 'stable-for': '2s', 'min-healthy': '80%' }
    const outcome = await stage.apply([web], () => canary(stage, web, NEVER_HEALTHY), inputs)
    expect(outcome.verdict).toMatch(/^health-timeout: web: 9 of 10 .*no healthy instance of web-canary/)
  })

  for (const [status, reason] of [
    [{ allInstancesConfig: { effective: false } }, 'the all-instances configuration is not in effect'],
    [
      { stateful: { perInstanceConfigs: { allEffective: false } } },
      'per-instance configurations are not in effect',
    ],
    [{ versionTarget: { isReached: false } }, 'the version target is not reached'],
    [{ isStable: false }, 'the group is not stable yet'],
  ] as const) {
    scenario(`healthy instances do not pass while ${reason}`, async (stage) => {
      const web = stage.group()
      const edit = (manager: { status: object }) => Object.assign(manager.status, status)
      stage.traffic.inject({ match: /GET .*instanceGroupManagers\/web$/, edit })
      const outcome = await stage.gate([web], BRIEF)
      expect(outcome.verdict).toBe(`health-timeout: web: 3 of 3 instances healthy after 10s; ${reason}`)
    })
  }

  scenario('beta and ?uniqueId links name the same things', async (stage) => {
    const web = stage.group()
    const front = stage.balancer('front', [web])
    const recorded = JSON.stringify(stage.state([web, front]))
    const state = JSON.parse(recorded.replaceAll('/v1/', '/beta/').replace('web-v1', 'web-v1?uniqueId=4200'))
    const named = `https://www.googleapis.com/compute/beta/${web}`
    const outcome = await stage.gate(state, { ...BRIEF, 'health-targets': named })
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
    expect(outcome.targets.map(({ id }) => id)).toEqual([web, front])
  })
})
