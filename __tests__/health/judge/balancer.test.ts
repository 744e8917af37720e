import { expect, test } from '@jest/globals'
import {
  balancerView,
  describeJudgement,
  FAILING,
  groupView,
  judge,
  member,
  PASSING,
  PENDING,
  rows,
} from './views.js'

const web = groupView([member('a'), member('b')])
const empty = (whenEmpty) => groupView([], { whenEmpty })
const endpoints = (backend: string, ...keys: string[]) => keys.map((key) => ({ key, name: key, backend }))

test.each([
  ['accepts every member', { web }, { rows: rows(PASSING, 'a', 'b') }, 'ready: 2 of 2 instances healthy'],
  [
    'rejects a member',
    { web },
    { rows: [...rows(PASSING, 'a'), ...rows(FAILING, 'b')] },
    'not ready: 1 of 2 instances healthy; waiting for web',
  ],
  [
    'does not list a member',
    { web },
    { rows: rows(PASSING, 'a') },
    'not ready: 1 of 2 instances healthy; waiting for web',
  ],
  [
    'rejects an instance that is no member',
    { web },
    { rows: [...rows(PASSING, 'a', 'b'), ...rows(FAILING, 'c')] },
    'ready: 2 of 2 instances healthy',
  ],
  [
    'has dropped a leaving member',
    { web: groupView([member('a'), member('b', { leaving: true })], { desired: 1 }) },
    { rows: rows(PASSING, 'a') },
    'ready: 1 of 1 instance healthy',
  ],
  [
    'has no health check',
    { web },
    { checked: false, rows: rows(FAILING, 'a') },
    'ready, unverified: 2 of 2 instances registered; it has no health check',
  ],
  [
    'has a backend that cannot be seen',
    { web },
    { rows: rows(PASSING, 'a', 'b'), blindSpot: 'a backend is hidden' },
    'ready, unverified: 2 of 2 instances healthy; a backend is hidden',
  ],
  ['has nothing behind it', {}, {}, 'not ready: nothing is behind it'],
  ['expects no instances', {}, { idle: 'it is serverless' }, 'ready, unverified: it is serverless'],
  [
    'has only a backend that cannot be seen',
    {},
    { blindSpot: 'a backend is hidden' },
    'ready, unverified: a backend is hidden',
  ],
  [
    'has a group that is empty on purpose',
    { web: empty('intended') },
    {},
    'ready: its groups are empty by design',
  ],
  [
    'has an empty group and no check',
    { web: empty('intended') },
    { checked: false },
    'ready, unverified: its groups are empty by design',
  ],
  [
    'has a group that scaled to zero',
    { web: empty('intended'), api: empty('allowed') },
    {},
    'ready: its groups have scaled to zero',
  ],
  [
    'has a group that is empty by mistake',
    { web: empty('wrong') },
    {},
    'not ready: 0 of 0 instances healthy; waiting for web',
  ],
  [
    'has an empty group and an empty unmanaged backend',
    { web: empty('intended') },
    { hasUnmanaged: true },
    'not ready: nothing is behind it',
  ],
  [
    'accepts its own endpoints',
    {},
    { endpoints: endpoints('x', 'a', 'b'), rows: rows(PASSING, 'a', 'b') },
    'ready: 2 of 2 instances healthy',
  ],
  [
    'rejects one of its own endpoints',
    {},
    { endpoints: endpoints('x', 'a', 'b'), rows: [...rows(PASSING, 'a'), ...rows(FAILING, 'b')] },
    'not ready: 1 of 2 instances healthy; b: load balancer lb: health check times out',
  ],
  [
    'does not check its own endpoints',
    {},
    { endpoints: endpoints('x', 'a'), checked: false },
    'ready, unverified: 1 of 1 instance registered; it has no health check',
  ],
])('a load balancer that %s', (_, groups, changes, expected) => {
  const lb = balancerView({ groups: Object.keys(groups), ...changes })
  expect(describeJudgement(judge({ ...groups, lb }).lb)).toBe(expected)
})

test.each([
  [['a', 'c'], 'ready: 2 of 4 instances healthy'],
  [['a', 'b'], 'not ready: 2 of 4 instances healthy; c, d: load balancer lb: not listed yet'],
])('min-healthy applies to each backend: with %j healthy', (healthy, expected) => {
  const lb = balancerView({
    endpoints: [...endpoints('x', 'a', 'b'), ...endpoints('y', 'c', 'd')],
    rows: rows(PASSING, ...healthy),
  })
  expect(describeJudgement(judge({ lb }, 50).lb)).toBe(expected)
})

test.each([
  [
    'the worst of its rows counts, when it comes last',
    [PASSING, PENDING, FAILING],
    Infinity,
    'load balancer lb: health check times out',
  ],
  [
    'the worst of its rows counts, when it comes first',
    [FAILING, PENDING, PASSING],
    Infinity,
    'load balancer lb: health check times out',
  ],
  ['a pending row outweighs a healthy one', [PASSING, PENDING], Infinity, 'load balancer lb: UNKNOWN'],
  [
    'the first of two equal rows counts',
    [FAILING, { ...FAILING, reason: 'other' }],
    Infinity,
    'load balancer lb: health check times out',
  ],
  [
    'a healthy row is not trusted just after a rebuild',
    [PASSING],
    9999,
    'load balancer lb: its health may date from before the rebuild',
  ],
  ['a healthy row is trusted once the check has had time to notice', [PASSING], 10_000, 'healthy'],
  ['a failing row is trusted at once', [FAILING], 0, 'load balancer lb: health check times out'],
])('for a member of a group, %s', (_, signals, ageMs, reason) => {
  const lb = balancerView({
    groups: ['web'],
    rows: signals.flatMap((signal) => rows(signal, 'a')),
    noticeMs: 10_000,
  })
  const judged = judge({ web: groupView([member('a')]), lb }, 100, (id, key) =>
    id === 'web' && key === 'a' ? ageMs : NaN,
  )
  expect(judged.web.counts.instances[0].reason).toBe(reason)
})

test.each([
  ['checks it', { groups: ['web'] }, 'ready: 1 of 1 instance healthy'],
  [
    'has no health check',
    { groups: ['web'], checked: false },
    'ready, unverified: 1 of 1 instance running; no health check covers them',
  ],
  [
    'serves other groups',
    { groups: ['api'] },
    'ready, unverified: 1 of 1 instance running; no health check covers them',
  ],
])('a group with no check of its own, beside a load balancer that %s', (_, changes, expected) => {
  const unchecked = groupView([member('a', { check: undefined })], { checked: false })
  const lb = balancerView({ rows: rows(PASSING, 'a'), ...changes })
  expect(describeJudgement(judge({ web: unchecked, lb }).web)).toBe(expected)
})

test('each of two load balancers counts only the members that it accepts itself', () => {
  const { one, other } = judge({
    web,
    one: balancerView({ groups: ['web'], rows: rows(PASSING, 'a', 'b') }),
    other: balancerView({ groups: ['web'], rows: rows(PASSING, 'a') }),
  })
  expect([one.summary, other.summary]).toEqual([
    '2 of 2 instances healthy; waiting for web',
    '1 of 2 instances healthy; waiting for web',
  ])
})

test('a load balancer with no check counts serving instances if one of its groups has a check', () => {
  const api = groupView([member('c')], { checked: false })
  const lb = balancerView({ groups: ['web', 'api'], checked: false })
  expect(judge({ web, api, lb }).lb).toMatchObject({
    target: { id: 'lb', role: 'balancer' },
    counts: { healthy: 3, desired: 3, serving: 2, instances: [] },
  })
})
