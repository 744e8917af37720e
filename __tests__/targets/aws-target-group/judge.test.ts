import { expect, test } from '@jest/globals'
import { looksIdle } from '../../../src/targets/aws-target-group/blue-green.js'
import { judgeTargetGroup } from '../../../src/targets/aws-target-group/judge.js'
import * as states from './fixtures.js'
import { row } from './fixtures.js'

const judge = (health: object[], changes = {}) => judgeTargetGroup({ ...states.empty, health, ...changes })

const AFTER_A_GRACE = { certainty: 'certain', graces: 1 }
const HEALTHY = { key: 'i-1', state: 'healthy', health: 'healthy' }
const UNUSED = { key: 'i-1', health: 'pending', reason: 'gets no traffic from a load balancer' }
const NO_LISTENER = {
  code: 'no-frontend',
  message: 'No listener forwards to the target group, so nothing probes or reaches i-1.',
}
const IDLE =
  'The target group is idle while blue serves: nothing in state attaches to it or sends it traffic.'

test.each(
  [
    ['steady', { rows: [HEALTHY], noticeMs: 25_000 }],
    ['registering', { rows: [{ key: 'i-1', health: 'pending', reason: 'being registered' }] }],
    ['failingChecks', { rows: [{ key: 'i-1', health: 'sick', reason: 'health check gets a wrong answer' }] }],
    ['draining', { rows: [{ key: 'i-1', health: 'pending', reason: 'draining' }] }],
    ['awaitingTargets', { rows: [] }],
    [
      'empty',
      { groups: [], rows: [] },
      {
        code: 'no-targets',
        message: 'The target group has no targets, and no Auto Scaling group is attached to it.',
      },
    ],
    ['withoutListener', { rows: [UNUSED] }, { ...NO_LISTENER, fails: AFTER_A_GRACE }],
    [
      'inDisabledZone',
      { rows: [UNUSED] },
      {
        code: 'zone-not-enabled',
        message: 'The load balancer is not enabled in the zone of i-1.',
        fails: AFTER_A_GRACE,
      },
    ],
    ['possiblyIdle', { rows: [UNUSED] }, NO_LISTENER],
    [
      'idle',
      { groups: [], rows: [], checked: false, idle: IDLE },
      { code: 'idle-target-group', message: IDLE, unverified: true },
    ],
    [
      'uncheckedLambda',
      { groups: [], endpoints: [{ name: 'resize', link: undefined }], checked: false, noticeMs: undefined },
    ],
    [
      'groupListingDenied',
      {
        groups: [],
        endpoints: [{ key: 'i-1', link: expect.stringContaining('instanceId=i-1') }],
        rows: [HEALTHY],
      },
      {
        code: 'groups-unknown',
        message: 'The gate may not list Auto Scaling groups, so it cannot tell which version i-1 should run.',
        unverified: true,
      },
    ],
  ].map(([state, view, ...problems]) => ({ state, view, problems })),
)('$state', ({ state, view, problems }) => {
  const actual = judgeTargetGroup(states[state])
  expect({ idle: undefined, ...actual }).toMatchObject({
    groups: ['web'],
    endpoints: [],
    checked: true,
    idle: undefined,
    ...view,
  })
  expect(actual.problems).toEqual(problems.map((problem) => ({ ...problem, fix: expect.any(String) })))
})

test.each([
  ['initial', 'Elb.RegistrationInProgress', 'pending', 'being registered'],
  ['unhealthy', 'Target.Timeout', 'sick', 'health check times out'],
  ['unhealthy', 'Elb.InternalError', 'pending', 'in the state unhealthy'],
  ['unused', 'Target.InvalidState', 'sick', 'stopped or terminated'],
  ['unavailable', 'Elb.InternalError', 'pending', 'in the state unavailable'],
  ['new-state', undefined, 'pending', 'in the state new-state'],
  [undefined, undefined, 'pending', 'in the state unknown'],
])('%s, %s is %s', (State, Reason, health, reason) => {
  expect(judge([row('i-1', State, Reason)])).toMatchObject({
    rows: [{ health, reason }],
    endpoints: [{ key: 'i-1' }],
  })
})

test('a port that drains does not count against a target that serves on another', () => {
  const view = judge([
    row('i-1', 'unhealthy.draining', 'Target.Timeout', 32_768),
    row('i-1', 'healthy', undefined, 32_769),
  ])
  expect(view.rows).toEqual([{ key: 'i-1', state: 'healthy', health: 'healthy' }])
})

test('what is out of scope raises no problem, and is not expected', () => {
  const groups = [{ id: 'other', inScope: false, instanceIds: ['i-1'] }]
  const health = [row('i-1', 'unused', 'Target.NotInUse'), row('i-2', 'unused', 'Target.NotInUse')]
  const nothing = { groups: [], endpoints: [], problems: [], idle: 'none of its groups is watched' }
  expect(judge(health, { groups, whole: false })).toMatchObject(nothing)
})

test('a target that state attaches is expected before it is listed, unless only some groups count', () => {
  expect(judge([], { registered: ['10.0.0.5'] })).toMatchObject({
    endpoints: [{ key: '10.0.0.5' }],
    problems: [],
  })
  expect(judge([], { registered: ['10.0.0.5'], whole: false }).endpoints).toEqual([])
})

test('a target outside the groups is expected, unless it drains', () => {
  const health = [row('i-1', 'healthy'), row('i-2', 'unhealthy'), row('i-3', 'draining')]
  expect(judgeTargetGroup({ ...states.steady, health }).endpoints).toMatchObject([{ key: 'i-2' }])
})

test('every port of a target counts', () => {
  const { rows } = judge([row('i-1', 'healthy'), row('i-1', 'unhealthy', 'Target.Timeout', 81)])
  expect(rows.map(({ health }) => health)).toEqual(['healthy', 'sick'])
})

test('a denied listing of groups does not matter for a target that state attaches', () => {
  expect(judgeTargetGroup({ ...states.groupListingDenied, registered: ['i-1'] }).problems).toEqual([])
})

test.each([
  [[], false, true],
  [['unused', 'draining'], false, true],
  [['unused', 'unhealthy'], false, false],
  [['unhealthy'], false, false],
  [['healthy', 'unhealthy'], true, true],
  [['healthy', 'unhealthy.draining'], true, false],
])('targets that are %j, with a weight of 0: %s, look idle: %s', (targets, hasWeightZero, expected) => {
  expect(
    looksIdle(
      targets.map((state) => row('i-1', state)),
      hasWeightZero,
    ),
  ).toBe(expected)
})

test.each([
  ['its only group is excluded', { groups: [{ id: 'other', inScope: false, instanceIds: [] }] }],
  ['it is only linked, and has no group', { whole: false }],
])('a target group expects no target if %s', (_, changes) => {
  expect(judge([], changes)).toMatchObject({ idle: 'none of its groups is watched', problems: [] })
})
