import type { TargetGroup, TargetHealthDescription } from '@aws-sdk/client-elastic-load-balancing-v2'
import type { Place } from '../../clouds/aws/arn.js'

/** All that is known of a target group in one round. */
export interface TargetGroupSnapshot {
  place: Place
  config: TargetGroup
  /** One row for each port of each target. */
  health: TargetHealthDescription[]
  /** The Auto Scaling groups attached to the target group, each with all of its instances. */
  groups: { id: string; inScope: boolean; instanceIds: string[] }[]
  /** Whether targets outside those groups count. */
  whole: boolean
  /** The ids of the targets that attachment resources in state register. */
  registered: readonly string[]
  /** Whether the search for other stacks' groups was denied. */
  searchDenied?: boolean
  /** Whether state and the targets' health both suggest that this is the idle half of a blue/green pair. */
  mayBeIdle?: boolean
  /** The name of another target group in state that has a healthy target. Looked up only if `mayBeIdle`. */
  servingTargetGroup?: string
}
