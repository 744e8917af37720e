import type { GroupView } from '../../health/view.js'
import type { AutoScalingGroupSnapshot } from './snapshot.js'

/** What a size of 0 would mean for the group. Only a size that the user configured is a floor. */
export function whenEmpty({ group, applied }: AutoScalingGroupSnapshot): GroupView['whenEmpty'] {
  if (group.MinSize !== 0) return 'wrong'
  if (!applied) return group.MaxSize === 0 ? 'intended' : 'allowed'
  if (applied.desired === 0) return 'intended'
  if (applied.scaledBy === 'schedule') return 'allowed'
  if (applied.max === 0) return 'intended'
  if (applied.min) return 'wrong'
  // A scaling policy takes over from the configured size, and may go down to the minimum.
  return applied.desired === undefined || applied.scaledBy === 'policy' ? 'allowed' : 'wrong'
}
