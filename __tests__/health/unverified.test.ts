import { expect, test } from '@jest/globals'
import { ReadError } from '../../src/health/watcher.js'
import { group, watchViews } from './stand-in-gate.js'

const REQUIRED = { 'require-health-checks': 'true' }
const balancer = (checked = true) => ({
  role: 'balancer',
  groups: ['web'],
  endpoints: [],
  rows: [],
  checked,
  problems: [],
})
const gap = { code: 'gap', message: 'Nothing shows it.', fix: 'Show it.', unverified: true }

test.each([
  ['asked for, with a check', { whenEmpty: 'intended' }, 'healthy: web: empty by design'],
  [
    'asked for, with no check',
    { whenEmpty: 'intended', checked: false },
    'unverified: web: empty by design; no health check covers it',
  ],
  [
    'reached by scaling',
    { whenEmpty: 'allowed' },
    'unverified: web has scaled to zero, so no instance has run this release',
  ],
])('a size of 0 that was %s', async (_, changes, verdict) => {
  expect((await watchViews({ web: group('', changes) })).verdict).toBe(verdict)
})

test("an empty group with no check of its own is covered by a load balancer's", async () => {
  const web = group('', { whenEmpty: 'intended', checked: false })
  expect((await watchViews({ web, lb: balancer() })).result).toBe('healthy')
  const { targets } = await watchViews({ web, lb: balancer(false) })
  expect(targets.map(({ status }) => status)).toEqual(['unverified', 'unverified'])
})

test('a load balancer in front of a group that ran nothing is unverified too', async () => {
  const { targets } = await watchViews({ web: group('', { whenEmpty: 'allowed' }), lb: balancer() })
  expect(targets.map(({ status }) => status)).toEqual(['unverified', 'unverified'])
})

test('a group that ran the release before it scaled to zero is healthy', async () => {
  const web = (seconds) => group(seconds < 10 ? 'h' : '', { whenEmpty: 'allowed', autoscaled: true })
  expect((await watchViews({ web })).verdict).toBe('healthy: web: scaled to zero')
})

test('a missing proof makes the result unverified, and fails it under require-health-checks with a fix', async () => {
  const views = { web: group('hh', { problems: [gap] }), api: group('h') }
  expect(await watchViews(views)).toMatchObject({
    verdict: 'unverified: web: Nothing shows it.',
    fleets: { proven: ['group.api'], unproven: ['group.web'] },
  })
  expect(await watchViews(views, REQUIRED)).toMatchObject({
    verdict: 'health-failed: web: Nothing shows it, and require-health-checks is on',
    findings: [{ code: 'gap', fix: expect.stringMatching(/^Show it\. .*health-exclude/) }],
    failedGroups: [],
  })
  expect((await watchViews(views, { ...REQUIRED, 'health-exclude': 'group.web' })).result).toBe('healthy')
})

test('a missing proof never passes an unhealthy group', async () => {
  const outcome = await watchViews({ web: group('hs', { problems: [gap] }) }, { timeout: '1m' })
  expect(outcome).toMatchObject({ failureReason: 'health-timeout', findings: [] })
})

test("a managed service's running group is unverified, but can be rolled back to", async () => {
  const views = {
    pool: group('h', { checked: false, managedService: true }),
    web: group('h', { checked: false }),
  }
  expect(await watchViews(views)).toMatchObject({
    result: 'unverified',
    fleets: { proven: ['group.pool'], unproven: ['group.web'] },
  })
})

test('a glob that matches no target warns, once', async () => {
  const inputs = { 'health-exclude': 'group.api\ngroup.wbe', 'allow-old-versions': 'we?\nwbe' }
  const { log } = await watchViews({ web: group('h'), api: group('s') }, inputs)
  expect(log.warnings).toEqual([
    expect.stringMatching(/^health-exclude: "group.wbe" matches no target/),
    expect.stringMatching(/^allow-old-versions: "wbe" matches no target/),
  ])
})

test('a glob is not called unused while a target that might link to its match is unread', async () => {
  const web = () => {
    throw new ReadError('transient', 'down')
  }
  const { log, failureReason } = await watchViews({ web }, { 'health-exclude': 'lb', timeout: '1m' })
  expect([failureReason, log.warnings]).toEqual(['cloud-access', []])
})

test('with no group, a healthy target beside an unverified one still makes a rollback destination', async () => {
  const service = (problems) => ({ role: 'service', healthy: true, reason: 'up', problems })
  expect((await watchViews({ site: service([]), ecs: service([gap]) })).fleets).toEqual({
    proven: ['group.site'],
    unproven: [],
  })
  expect((await watchViews({ ecs: service([gap]) })).fleets).toEqual({ proven: [], unproven: [] })
})
