import { expect } from '@jest/globals'
import type { StateResource } from '../../../../src/core/state.js'
import { targetGroupInState, type Scenarios, type Stage } from '../stage/index.js'

const inputs = { timeout: '10s' }
const UNHEALTHY = { State: 'unhealthy', Reason: 'Target.Timeout' } as const
const IDLE = { verdict: 'unverified', codes: ['idle-target-group'] }

/** A blue/green pair. `http` has the group `web` behind it, and `green` has one leftover target or none. */
async function pair(stage: Stage, name: string, { listener = false, leftover = false } = {}) {
  const green = await stage.targetGroup(name, { TargetType: 'ip' }, listener)
  if (leftover) await stage.elb.registerTargets({ TargetGroupArn: green, Targets: [{ Id: '10.0.0.9' }] })
  const web = await stage.create()
  const stateWith =
    (...more: StateResource[]) =>
    () => [web.resource, targetGroupInState(stage.http), targetGroupInState(green, name), ...more]
  const weighted = (weight: number) => {
    const target_group = [
      { arn: stage.http, weight: 100 },
      { arn: green, weight },
    ]
    const values = { default_action: [{ type: 'forward', forward: [{ target_group }] }] }
    return { address: 'aws_lb_listener.this', type: 'aws_lb_listener', values }
  }
  return { green, web, stateWith, weighted }
}

export const blueGreen: Scenarios = {
  async 'an empty half of a pair is unverified, unless state sends it traffic'(stage) {
    const { stateWith, weighted } = await pair(stage, 'empty')
    const run = await stage.gate({ state: stateWith() })
    expect(run).toMatchObject(IDLE)
    expect(run.message).toBe(
      'empty: The target group is idle while http serves: nothing in state attaches to it or sends it traffic.',
    )
    expect(await stage.gate({ state: stateWith(weighted(0)) })).toMatchObject(IDLE)
    expect(await stage.gate({ state: stateWith(weighted(1)), inputs })).toMatchObject({
      verdict: 'health-timeout',
      codes: ['no-targets'],
    })
  },

  async 'a half with unused targets waits for the other to serve, for longer than a grace'(stage) {
    stage.aws.controls.timing.bootMs = 50_000
    const { stateWith } = await pair(stage, 'leftover', { leftover: true })
    const run = await stage.gate({ state: stateWith() })
    expect(run).toMatchObject(IDLE)
    expect(run.seconds).toBeGreaterThan(50)
  },

  async 'an empty half stays red while no other target group serves'(stage) {
    const { green } = await pair(stage, 'first')
    const other = await stage.targetGroup('second', { TargetType: 'ip' }, false)
    const state = () => [targetGroupInState(green), targetGroupInState(other, 'other')]
    expect(await stage.gate({ state, inputs })).toMatchObject({
      verdict: 'health-timeout',
      codes: ['no-targets'],
    })
  },

  async 'an empty half is unread while the other half cannot be read'(stage) {
    const { stateWith } = await pair(stage, 'unread')
    const when = ({ input }: { input: Record<string, unknown> }) => input.TargetGroupArn === stage.http
    stage.clock.advance(60_000)
    stage.aws.faults.add({ kind: 'unavailable', action: 'DescribeTargetHealth', when })
    expect((await stage.gate({ state: stateWith(), inputs: { timeout: '40s' } })).verdict).toBe(
      'cloud-access',
    )
  },

  async 'unhealthy targets count as idle at a weight of 0, but not behind a listener outside state'(stage) {
    const { stateWith, weighted } = await pair(stage, 'probed', { listener: true, leftover: true })
    expect((await stage.gate({ state: stateWith(weighted(0)) })).verdict).toBe('healthy')
    stage.aws.controls.targetHealth.set('10.0.0.9', UNHEALTHY)
    expect(await stage.gate({ state: stateWith(weighted(0)) })).toMatchObject(IDLE)
    expect((await stage.gate({ state: stateWith(), inputs })).verdict).toBe('health-timeout')
  },

  async "another stack's group may be behind the idle half, unless the gate was asked to watch that group"(
    stage,
  ) {
    const green = await stage.targetGroup('parked', {}, false)
    const web = await stage.serving()
    const old = await stage.serving({ AutoScalingGroupName: 'old', TargetGroupARNs: [green] })
    const state = () => [web.resource, targetGroupInState(stage.http), targetGroupInState(green, 'parked')]
    expect(await stage.gate({ state })).toMatchObject(IDLE)
    expect(await stage.gate({ state, inputs: { 'health-targets': old.group.arn } })).toMatchObject({
      verdict: 'health-failed',
      codes: ['no-frontend'],
    })
  },
}
