import { expect, test } from '@jest/globals'
import { describeJudgement, FAILING, groupView, judge, member, PENDING } from './views.js'

const [a, b] = [member('a'), member('b')]
const old = member('old', { current: false, version: 'v1' })
const failing = (key: string) => member(key, { check: FAILING })
const unchecked = (key: string, changes = {}) => member(key, { check: undefined, ...changes })

test.each([
  ['every instance passes', groupView([a, b]), 'ready: 2 of 2 instances healthy'],
  [
    'it has more instances than it needs',
    groupView([a, b], { desired: 1 }),
    'ready: 2 of 1 instance healthy',
  ],
  [
    'an instance fails its check',
    groupView([a, failing('b')]),
    'not ready: 1 of 2 instances healthy; b: health check times out',
  ],
  [
    'a surplus instance fails its check',
    groupView([a, failing('b')], { desired: 1 }),
    'not ready: 1 of 1 instance healthy; b: health check times out',
  ],
  [
    'instances fail in different ways',
    groupView([member('a', { check: PENDING }), failing('c'), failing('b')]),
    'not ready: 0 of 3 instances healthy; b, c: health check times out',
  ],
  [
    'an instance is missing',
    groupView([a], { desired: 2 }),
    'not ready: 1 of 2 instances healthy; some instances do not exist yet',
  ],
  [
    'an old instance remains',
    groupView([a, old]),
    'not ready: 1 of 2 instances healthy; 1 on an old version',
  ],
  [
    'an old instance is still leaving',
    groupView([a, { ...old, leaving: true }], { desired: 1 }),
    'not ready: 1 of 1 instance healthy; 1 on an old version',
  ],
  [
    'an old instance fails its check',
    groupView([a, { ...old, check: FAILING }]),
    'not ready: 1 of 2 instances healthy; old: health check times out; 1 on an old version',
  ],
  [
    'a surplus new instance is leaving',
    groupView([a, member('b', { leaving: true })], { desired: 1 }),
    'ready: 1 of 1 instance healthy',
  ],
  [
    'a needed instance is leaving',
    groupView([a, member('b', { leaving: true })]),
    'not ready: 1 of 2 instances healthy; b: being removed',
  ],
  [
    'the rollout is unfinished',
    groupView([a], { rolling: 'refresh is baking' }),
    'not ready: 1 of 1 instance healthy; refresh is baking',
  ],
  [
    'the group is not at rest',
    groupView([a], { unsettled: 'not stable' }),
    'not ready: 1 of 1 instance healthy; not stable',
  ],
  [
    'each expected version has a healthy instance',
    groupView([a, member('b', { version: 'v3' })], { versions: ['v2', 'v3'] }),
    'ready: 2 of 2 instances healthy',
  ],
  [
    'an expected version has no instance',
    groupView([a], { versions: ['v2', 'v3'] }),
    'not ready: 1 of 1 instance healthy; no healthy instance of v3',
  ],
  [
    'weights add up to its capacity',
    groupView([member('a', { weight: 3 }), b], { desired: 4 }),
    'ready: 4 of 4 capacity units healthy',
  ],
  ['every weight is 1', groupView([member('a', { weight: 1 })]), 'ready: 1 of 1 instance healthy'],
  [
    'nothing checks it',
    groupView([unchecked('a')], { checked: false }),
    'ready, unverified: 1 of 1 instance running; no health check covers them',
  ],
  [
    'nothing checks it, and one instance is stopped',
    groupView([unchecked('a'), unchecked('b', { running: false })], { checked: false }),
    'not ready: 1 of 2 instances running; b: not running',
  ],
  [
    'nothing checks it, and none runs',
    groupView([unchecked('a', { running: false })], { checked: false }),
    'not ready: 0 of 1 instance healthy; a: not running',
  ],
  ['it is empty on purpose', groupView([], { whenEmpty: 'intended' }), 'ready: empty by design'],
  [
    'it is empty on purpose, with no check',
    groupView([], { whenEmpty: 'intended', checked: false }),
    'ready, unverified: empty by design; no health check covers it',
  ],
  ['it has scaled to zero', groupView([], { whenEmpty: 'allowed' }), 'ready: scaled to zero'],
  [
    'it is empty by mistake',
    groupView([]),
    'not ready: 0 of 0 instances healthy; the group is empty, and was not meant to be',
  ],
  [
    'it may be empty, but is not at rest',
    groupView([], { whenEmpty: 'allowed', unsettled: 'not stable' }),
    'not ready: 0 of 0 instances healthy; not stable',
  ],
  [
    'it may be empty, but wants an instance',
    groupView([], { whenEmpty: 'allowed', desired: 1 }),
    'not ready: 0 of 1 instance healthy; some instances do not exist yet',
  ],
])('a group, when %s', (_, web, expected) => {
  expect(describeJudgement(judge({ web }).web)).toBe(expected)
})

test.each([
  [
    'tolerates a failing instance',
    groupView([a, failing('b')]),
    'ready: 1 of 2 instances healthy, which meets min-healthy',
  ],
  [
    'tolerates a group that is not at rest',
    groupView([a, b], { unsettled: 'not stable' }),
    'ready: 2 of 2 instances healthy',
  ],
  [
    'needs half',
    groupView([a, failing('b'), failing('c')]),
    'not ready: 1 of 3 instances healthy; b, c: health check times out',
  ],
  [
    'never tolerates an old instance',
    groupView([a, old]),
    'not ready: 1 of 2 instances healthy; 1 on an old version',
  ],
  [
    'never tolerates an unfinished rollout',
    groupView([a, b], { rolling: 'refresh is baking' }),
    'not ready: 2 of 2 instances healthy; refresh is baking',
  ],
  [
    'never tolerates a failing canary',
    groupView([a, { ...failing('b'), version: 'v3' }], { versions: ['v2', 'v3'] }),
    'not ready: 1 of 2 instances healthy; b: health check times out; no healthy instance of v3',
  ],
])('a min-healthy of 50%% %s', (_, web, expected) => {
  expect(describeJudgement(judge({ web }, 50).web)).toBe(expected)
})

test('the running capacity counts new instances that run and stay, healthy or not', () => {
  const members = [a, failing('b'), old, member('c', { running: false }), member('d', { leaving: true })]
  expect(judge({ web: groupView(members, { desired: 4 }) }, 75).web).toMatchObject({
    target: { id: 'web', role: 'group' },
    counts: { healthy: 1, desired: 4, serving: 2 },
    running: 2,
    required: 3,
  })
})
