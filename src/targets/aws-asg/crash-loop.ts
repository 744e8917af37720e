import type { Activity } from '@aws-sdk/client-auto-scaling'
import { formatDuration } from '../../core/duration.js'
import type { Problem } from '../../health/view.js'
import { hasFailed, instanceOf, isLaunch, startOf } from './activities.js'
import type { AutoScalingGroupSnapshot } from './snapshot.js'

/** An instance that the group gave up on. Scale-in, a refresh and a Spot interruption are no such thing. */
interface LostInstance {
  id: string
  version: string
  at: number
  abandoned: boolean
  launch: Activity | undefined
}

function lostInstances(
  activities: readonly Activity[],
  seen: AutoScalingGroupSnapshot['seen'],
): LostInstance[] {
  const launches = new Map(activities.filter(isLaunch).map((launch) => [instanceOf(launch), launch]))
  return activities.flatMap((activity) => {
    const id = instanceOf(activity) ?? ''
    const version = seen.get(id)
    const abandoned =
      isLaunch(activity) && hasFailed(activity) && /Lifecycle Action/i.test(activity.StatusMessage ?? '')
    const unhealthy = !isLaunch(activity) && /(health|status)[ -]check/i.test(activity.Cause ?? '')
    if (version === undefined || !(abandoned || unhealthy)) return []
    const at = abandoned ? (activity.EndTime?.getTime() ?? startOf(activity)) : startOf(activity)
    return [{ id, version, at, abandoned, launch: launches.get(id) }]
  })
}

function replaces(next: LostInstance, first: LostInstance): boolean {
  if (!next.launch || next.id === first.id || next.version !== first.version) return false
  // A group may launch the replacement before it terminates the unhealthy instance.
  const early = /unhealthy instance/i.test(next.launch.Cause ?? '')
  const launchedLater = !first.launch || startOf(next.launch) > startOf(first.launch)
  return startOf(next.launch) >= first.at || (early && launchedLater && next.at > first.at)
}

/** A replacement that was itself replaced, on a version of which no instance was ever healthy. */
export function crashLoop(
  activities: readonly Activity[],
  { group, seen }: AutoScalingGroupSnapshot,
  isSuspect: (version: string) => boolean,
): Problem | undefined {
  const lost = lostInstances(activities, seen).filter(({ version }) => isSuspect(version))
  for (const next of lost) {
    const first = lost.find((other) => replaces(next, other))
    if (!first || !next.launch) continue
    const given = formatDuration(next.at - startOf(next.launch))
    const grace = formatDuration((group.HealthCheckGracePeriod ?? 0) * 1000)
    const [ending, allowance] = next.abandoned
      ? [`its launch lifecycle hook was abandoned after ${given}`, "the hook's heartbeat_timeout"]
      : [`it was given ${given}, with a health check grace period of ${grace}`, 'health_check_grace_period']
    return {
      code: 'crash-loop',
      message: `No instance of ${next.version} has become healthy. ${first.id} was replaced, and so was its replacement ${next.id}: ${ending}.`,
      fix: `Set boot-logs: true to see why it does not start. If it only needs longer, raise ${allowance}.`,
      fails: { certainty: 'heuristic', graces: 0 },
    }
  }
  return undefined
}
