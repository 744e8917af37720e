import type { Finding } from '../../health/verdict.js'
import { launchError } from './activities.js'
import { checkpointWait } from './checkpoint.js'
import { isShort } from './members.js'
import { refreshWait } from './refresh.js'
import type { AutoScalingGroupSnapshot } from './snapshot.js'

/**
 * Says what a group that has not passed is waiting for. A launch error from before this rollout is included:
 * it does not fail the gate, but it may be why the group is still short of instances.
 */
export function explainDelay(snapshot: AutoScalingGroupSnapshot, target: string): Finding[] {
  const { group, refresh, activities } = snapshot
  const wait = checkpointWait(snapshot) ?? refreshWait(refresh)
  return [wait, isShort(group) ? launchError(activities) : undefined]
    .filter((cause) => cause !== undefined)
    .map(({ code, message, fix }) => ({ code, target, message, fix }))
}
