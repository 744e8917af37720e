import type { Activity, AutoScalingGroup, InstanceRefresh } from '@aws-sdk/client-auto-scaling'
import type { GroupView, Problem } from '../../health/view.js'
import type { JudgeContext } from '../../health/watcher.js'
import { launchError, startOf } from './activities.js'
import { checkpointWait } from './checkpoint.js'
import { crashLoop } from './crash-loop.js'
import { unusedVersion } from './default-version.js'
import { instancesOf, isLeaving, isShort, toMember } from './members.js'
import { describeProgress, isActive, ownRefresh, refreshFailure } from './refresh.js'
import { expectedSettings, leftBehind, superseded } from './rollout.js'
import type { AutoScalingGroupSnapshot } from './snapshot.js'
import { isCurrent, versionsOf } from './versions.js'

export function judgeAutoScalingGroup(snapshot: AutoScalingGroupSnapshot, context: JudgeContext): GroupView {
  const { group, templates } = snapshot
  // EKS makes template versions for changes that replace no node, and Terraform waits for those that do.
  const checkVersions = context.checkVersions && !snapshot.managedByEks
  const expected = expectedSettings(snapshot)
  const instances = instancesOf(group)
  const old = new Set(checkVersions ? instances.filter((one) => !isCurrent(one, expected, templates)) : [])
  const staying = [...old].filter((instance) => !isLeaving(instance))

  const refresh = ownRefresh(snapshot, context)
  const activities = ownActivities(snapshot, context, refresh)
  const isSuspect = (version: string): boolean =>
    !context.provenVersions.has(version) &&
    versionsOf(expected, templates).some(({ label }) => label === version)
  const rollout =
    refreshFailure(refresh) ??
    (checkVersions
      ? (superseded(snapshot) ?? leftBehind(snapshot, staying, refresh) ?? unusedVersion(snapshot))
      : undefined)
  const launches = [
    launchSuspended(group),
    crashLoop(activities, snapshot, isSuspect),
    launchError(activities),
  ]
  // A refresh whose launches fail is stuck, at whatever percentage.
  const checkpoint = launches.some(Boolean) ? undefined : checkpointWait(snapshot)
  const problems = [rollout, ...launches, checkpoint]

  const { DesiredCapacity: desired = 0, MinSize: min = 0, MaxSize: max = 0 } = group
  return {
    role: 'group',
    desired,
    members: instances.map((instance) => toMember(instance, !old.has(instance), snapshot)),
    // EC2's checks see the machine and not the application, and the ELB type only repeats the load balancers.
    checked: false,
    rolling: snapshot.refresh && isActive(snapshot.refresh) ? describeProgress(snapshot.refresh) : undefined,
    paused: checkpoint !== undefined,
    autoscaled: min < max,
    whenEmpty: whenEmpty(snapshot),
    problems: problems.filter((problem) => problem !== undefined),
  }
}

/** When this run applied nothing, the rollout began with its refresh, which may be before the gate did. */
function ownActivities(
  { activities, serverTime }: AutoScalingGroupSnapshot,
  { rolloutAgeMs, earlierEvents }: JudgeContext,
  refresh: InstanceRefresh | undefined,
): Activity[] {
  const began = Math.min(serverTime - rolloutAgeMs, refresh?.StartTime?.getTime() ?? Infinity)
  return activities.filter((one) => startOf(one) >= began && !earlierEvents?.has(one.ActivityId ?? ''))
}

function launchSuspended(group: AutoScalingGroup): Problem | undefined {
  const suspension = group.SuspendedProcesses?.find(({ ProcessName }) => ProcessName === 'Launch')
  if (!suspension || !isShort(group)) return undefined
  const reason = suspension.SuspensionReason ? ` (${suspension.SuspensionReason})` : ''
  return {
    code: 'launch-suspended',
    message: `The group is short of instances, and its Launch process is suspended${reason}.`,
    fix: 'Take Launch out of suspended_processes, or resume it with `aws autoscaling resume-processes`.',
    fails: { certainty: 'certain', graces: 1 },
  }
}

/** What a size of 0 would mean for the group. Only a size that the user configured is a floor. */
function whenEmpty({ group, applied }: AutoScalingGroupSnapshot): GroupView['whenEmpty'] {
  if (group.MinSize !== 0) return 'wrong'
  if (!applied) return group.MaxSize === 0 ? 'intended' : 'allowed'
  if (applied.desired === 0) return 'intended'
  if (applied.scaledBy === 'schedule') return 'allowed'
  if (applied.max === 0) return 'intended'
  if (applied.min) return 'wrong'
  // A scaling policy takes over from the configured size, and may go down to the minimum.
  return applied.desired === undefined || applied.scaledBy === 'policy' ? 'allowed' : 'wrong'
}
