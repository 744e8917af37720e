import type { Activity, AutoScalingGroup, InstanceRefresh } from '@aws-sdk/client-auto-scaling'
import type { InstanceStatus, LaunchTemplate } from '@aws-sdk/client-ec2'
import type { Place } from '../../clouds/aws/arn.js'
import type { AppliedGroup, AppliedTemplate } from './state.js'

/** All that is known of an Auto Scaling group in one round. */
export interface AutoScalingGroupSnapshot {
  place: Place
  group: AutoScalingGroup
  /** Absent when the group is not in state. */
  applied?: AppliedGroup
  /** Every launch template in state. */
  appliedTemplates: readonly AppliedTemplate[]
  managedByEks: boolean
  /** The newest one, however old. */
  refresh?: InstanceRefresh
  /** For how long the gate has seen that refresh at its present percentage. */
  refreshUnchangedMs: number
  serverTime: number
  /** Empty while the group is at rest. */
  activities: Activity[]
  /** Those that are named with `$Latest` or `$Default`. */
  templates: LaunchTemplate[]
  /** EC2's status checks by instance id, for a group with no target group to vouch for it. */
  statuses?: ReadonlyMap<string | undefined, InstanceStatus>
  /** The version of every instance that the gate has seen in the group, by id. */
  seen: ReadonlyMap<string, string | undefined>
}
