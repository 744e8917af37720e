import { describe, expect } from '@jest/globals'
import { ApiError, ERRORS, REGION, ZONE } from '../../../../emulator/gcp/index.js'
import { groupOf } from '../../../../emulator/gcp/links.js'
import { BRIEF, NEVER_HEALTHY, scenario } from '../stage/index.js'

describe('linked targets', () => {
  scenario('the load balancer that rejects the group belongs to another stack', async (stage) => {
    const web = stage.group()
    stage.gcp.cloud.pageSize = 1
    stage.gcp.cloud.rejecting.add('theirs')
    stage.balancer('unrelated', [])
    stage.balancer('theirs', [web], { region: REGION })
    const outcome = await stage.gate([web], BRIEF)
    expect(outcome.verdict).toMatch(
      /^health-timeout: web: 0 of 3 .*load balancer theirs: health check fails$/,
    )
    expect(outcome.targets.map(({ name }) => name)).toEqual(['web', 'theirs'])
  })

  scenario("another stack's load balancer is judged on this group's members only", async (stage) => {
    const web = stage.group()
    stage.balancer('shared', [
      web,
      stage.group('other', { template: stage.seed.template('bad', NEVER_HEALTHY) }),
    ])
    const outcome = await stage.gate([web], BRIEF)
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
    expect(outcome.target('shared')).toMatchObject({ healthy: 3, desired: 3 })
  })

  scenario("a linked target's own links are not followed", async (stage) => {
    const web = stage.group()
    stage.gcp.cloud.rejecting.add('far')
    stage.balancer('far', [web])
    const outcome = await stage.gate([stage.balancer('near', [web])], BRIEF)
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
    expect(outcome.targets.map(({ name }) => name)).toEqual(['web', 'near'])
  })

  scenario('a load balancer that appears during the apply is found', async (stage) => {
    const web = stage.group()
    stage.gcp.cloud.rejecting.add('theirs')
    const outcome = await stage.apply([web], () => stage.seed.backendService('theirs', [web]), BRIEF)
    expect(outcome.verdict).toMatch(
      /^health-timeout: No instance of web serves\. web: 0 of 3 .*load balancer theirs/,
    )
  })

  scenario('a denied listing is a warning', async (stage) => {
    stage.traffic.inject({ match: /aggregated/, reply: ERRORS.denied('compute.backendServices.list') })
    expect((await stage.gate([stage.group()], BRIEF)).verdict).toBe('healthy: web: 3 of 3 instances healthy')
    expect(stage.log.warnings).toEqual([expect.stringMatching('compute.backendServices.list')])
  })

  scenario('members are read once a round, however many ways they are reached', async (stage) => {
    const pool = stage.seed.targetPool('pool')
    const web = stage.group('web', { targetPools: [pool] })
    const paths = [web, pool, stage.balancer('one', [web]), stage.balancer('two', [web])]
    const outcome = await stage.gate(paths, { ...BRIEF, 'health-targets': web })
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
    expect(stage.traffic.count(/listManagedInstances/)).toBe(outcome.rounds.length)
  })

  scenario('another stack may delete its load balancer meanwhile', async (stage) => {
    const web = stage.group()
    const theirs = stage.balancer('theirs', [web])
    stage.after(3, () => stage.gcp.cloud.compute.delete(theirs))
    const outcome = await stage.gate([web], { 'stable-for': '6s' })
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
    expect(outcome.targets).toHaveLength(1)
  })

  scenario("a 404 for a linked target's health does not make it a deleted one", async (stage) => {
    const web = stage.group()
    stage.gcp.cloud.rejecting.add('theirs')
    stage.balancer('theirs', [web])
    const reply = new ApiError(404, 'notFound', `The resource '${groupOf(web)}' was not found`)
    stage.traffic.inject({ match: /getHealth/, reply, times: 3 })
    expect((await stage.gate([web], BRIEF)).verdict).toMatch(
      /^health-timeout: web: 0 of 3 .*load balancer theirs/,
    )
  })

  scenario('a group with no check of its own is judged by its load balancer', async (stage) => {
    const web = stage.group('web', { check: false })
    stage.balancer('theirs', [web])
    expect((await stage.gate([web], BRIEF)).verdict).toBe('healthy: web: 3 of 3 instances healthy')
  })

  scenario('a group with no health signal at all is unverified', async (stage) => {
    const web = stage.group('web', { check: false, autoHealingPolicies: [{ initialDelaySec: 60 }] })
    const outcome = await stage.gate([web], BRIEF)
    expect(outcome.verdict).toBe('unverified: web: 3 of 3 instances running; no health check covers them')
    expect(outcome.causes).toEqual(['no-health-check: No health check shows that web serves'])
  })

  scenario('a round without its load balancer does not prove a crashing version healthy', async (stage) => {
    const web = stage.group('web', { check: false })
    const front = stage.balancer('front', [web])
    stage.after(24, () => stage.traffic.inject({ match: /getHealth/, reply: ERRORS.unavailable, times: 3 }))
    const outcome = await stage.apply([web, front], () => stage.release(web, 'emulate:crash-loop'), {
      timeout: '2m',
    })
    expect(outcome.verdict).toMatch('health-failed: No instance of web serves. web: Crash loop')
  })

  scenario("another region's outage is a warning, and hides no load balancer", async (stage) => {
    const pool = stage.seed.targetPool('pool')
    const web = stage.group('web', { targetPools: [pool] })
    stage.balancer('theirs', [web])
    stage.gcp.cloud.unreachable.add('regions/asia-east1').add('zones/asia-east1-a')
    const outcome = await stage.gate([web, pool], BRIEF)
    expect(outcome.verdict).toBe('healthy: web: 3 of 3 instances healthy')
    expect(outcome.target('theirs').status).toBe('healthy')
    expect(stage.log.warnings).toContainEqual(expect.stringMatching('could not reach regions/asia-east1'))
    expect(stage.traffic.count(/aggregated/)).toBe(2)
  })

  for (const [scope, fields] of [
    ['global', {}],
    [`regions/${REGION}`, { region: REGION }],
  ] as const) {
    scenario(`a listing without ${scope} is no answer, and is asked for again`, async (stage) => {
      const web = stage.group()
      stage.gcp.cloud.rejecting.add('theirs')
      stage.balancer('theirs', [web], fields)
      stage.gcp.cloud.unreachable.add(scope)
      expect((await stage.gate([web], BRIEF)).verdict).toMatch(
        new RegExp(`^cloud-access: .*could not reach ${scope}`),
      )
      stage.after(4, () => stage.gcp.cloud.unreachable.clear())
      expect((await stage.gate([web], BRIEF)).verdict).toMatch(
        /^health-timeout: web: 0 of 3 .*load balancer theirs/,
      )
    })
  }

  scenario("a warning in place of a zone's groups hides none from a pool", async (stage) => {
    const pool = stage.seed.targetPool('pool')
    stage.group('web', { targetPools: [pool] })
    const items = { [`zones/${ZONE}`]: { warning: { code: 'UNREACHABLE' } } }
    stage.traffic.inject({ match: /aggregated/, edit: (reply: object) => Object.assign(reply, { items }) })
    expect((await stage.gate([pool], BRIEF)).verdict).toMatch(/^cloud-access: .*could not reach zones/)
  })

  scenario('rejected credentials are not a denied listing', async (stage) => {
    const web = stage.group()
    stage.gcp.cloud.rejecting.add('theirs')
    stage.balancer('theirs', [web])
    stage.traffic.inject({ match: /aggregated/, reply: ERRORS.unauthenticated, times: 2 })
    expect((await stage.gate([web], BRIEF)).verdict).toMatch(
      /^health-timeout: web: 0 of 3 .*load balancer theirs/,
    )
  })
})
