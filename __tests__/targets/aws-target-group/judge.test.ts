import { expect, test } from '@jest/globals'
import { judgeTargetGroup } from '../../../src/targets/aws-target-group/judge.js'

const row = (Id: string, State?: string, Reason?: string, Port = 80) => ({
  Target: { Id, Port },
  TargetHealth: { State, Reason },
})

const judge = (health: object[], changes = {}) =>
  judgeTargetGroup({
    place: { partition: 'aws', region: 'eu-west-1', account: '123456789012' },
    config: { HealthCheckEnabled: true },
    health,
    groups: [],
    whole: true,
    registered: [],
    ...changes,
  })

test.each([
  ['initial', 'Elb.RegistrationInProgress', 'pending', 'being registered'],
  ['unhealthy', 'Target.Timeout', 'sick', 'health check times out'],
  ['unhealthy', 'Elb.InternalError', 'pending', 'in the state unhealthy'],
  ['unused', 'Target.InvalidState', 'sick', 'stopped or terminated'],
  ['unavailable', 'Elb.InternalError', 'pending', 'in the state unavailable'],
  ['pondering', undefined, 'pending', 'in the state pondering'],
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
