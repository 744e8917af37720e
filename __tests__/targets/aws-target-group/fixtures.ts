// The states of a target group. In most, it has the Auto Scaling group `web` behind it, with the instance i-1.
import type { TargetHealthDescription } from '@aws-sdk/client-elastic-load-balancing-v2'
import type { TargetGroupSnapshot } from '../../../src/targets/aws-target-group/snapshot.js'

export const row = (Id: string, State?: string, Reason?: string, Port = 80, Description?: string) =>
  ({ Target: { Id, Port }, TargetHealth: { State, Reason, Description } }) as TargetHealthDescription

export const empty: TargetGroupSnapshot = {
  place: { partition: 'aws', region: 'eu-west-1', account: '123456789012' },
  config: {
    HealthCheckEnabled: true,
    HealthCheckIntervalSeconds: 10,
    UnhealthyThresholdCount: 2,
    HealthCheckTimeoutSeconds: 5,
  },
  health: [],
  groups: [],
  whole: true,
  registered: [],
}

const withGroup = (...health: TargetHealthDescription[]): TargetGroupSnapshot => ({
  ...empty,
  groups: [{ id: 'web', inScope: true, instanceIds: ['i-1'] }],
  health,
})

export const steady = withGroup(row('i-1', 'healthy'))
export const awaitingTargets = withGroup()
export const registering = withGroup(row('i-1', 'initial', 'Elb.RegistrationInProgress'))
export const failingChecks = withGroup(row('i-1', 'unhealthy', 'Target.ResponseCodeMismatch'))
export const draining = withGroup(row('i-1', 'draining', 'Target.DeregistrationInProgress'))
export const withoutListener = withGroup(row('i-1', 'unused', 'Target.NotInUse'))
export const inDisabledZone = withGroup(
  row('i-1', 'unused', 'Target.NotInUse', 80, 'Target is in an Availability Zone that is not enabled'),
)

/** Half of a blue/green pair, while the other half has no healthy target yet. */
export const possiblyIdle = { ...withoutListener, mayBeIdle: true }
export const idle = { ...possiblyIdle, servingTargetGroup: 'blue' }

export const uncheckedLambda = {
  ...empty,
  config: { HealthCheckEnabled: false },
  health: [row('arn:aws:lambda:eu-west-1:123456789012:function:resize', 'unavailable')],
}

export const groupListingDenied = { ...empty, health: [row('i-1', 'healthy')], searchDenied: true }
