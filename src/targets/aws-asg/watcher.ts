import type { Finding, Target } from '../../health/verdict.js'
import { ReadError, type Reading, type Round, type Watcher } from '../../health/watcher.js'
import { describeActivities, describeNewestRefresh } from '../../clouds/aws/autoscaling.js'
import { groupLink, parseTargetGroup, type Resource } from '../../clouds/aws/arn.js'
import { readBootLogs } from '../shared/aws/boot-logs.js'
import type { Site } from '../shared/aws/region.js'
import type { AppliedGroup } from './state.js'
import { launchError } from './activities.js'
import { checkpointWait, RefreshProgress } from './checkpoint.js'
import { readStatuses, readTemplates } from './ec2-reads.js'
import { judgeAutoScalingGroup } from './judge.js'
import { instancesOf, isInService, isShort, targetGroupsOf } from './members.js'
import { isActive, refreshWait } from './refresh.js'
import { liveSettings } from './rollout.js'
import type { AutoScalingGroupSnapshot } from './snapshot.js'
import { versionOf } from './versions.js'

/** How a group was found, and what state says of it. Empty for one that only a target group brought. */
export interface GroupOrigin {
  address?: string
  applied?: AppliedGroup
  managedByEks?: boolean
  inHealthTargets?: boolean
}

export class AutoScalingGroupWatcher implements Watcher {
  readonly target: Target
  private readonly seen = new Map<string, string | undefined>()
  private readonly progress = new RefreshProgress()

  constructor(
    private readonly site: Site,
    resource: Resource,
    private readonly origin: GroupOrigin,
  ) {
    const { arn: id, name } = resource
    this.target = { kind: 'aws-asg', id, name, address: origin.address, link: groupLink(resource) }
  }

  /** Whether state or `health-targets` names the group. */
  get isDirect(): boolean {
    return this.origin.address !== undefined || this.origin.inHealthTargets === true
  }

  async read(round: Round): Promise<Reading> {
    const snapshot = await this.snapshot(round)
    const { group, refresh, activities } = snapshot
    return {
      linked: targetGroupsOf(group).map((arn) => this.targetGroup(arn)),
      events: [refresh?.InstanceRefreshId, ...activities.map((one) => one.ActivityId)].flatMap(
        (id) => id ?? [],
      ),
      judge: (context) => judgeAutoScalingGroup(snapshot, context),
      diagnose: async (round, verdict, bootLogs) => [
        ...this.hints(snapshot),
        ...(bootLogs ? await readBootLogs(round, this.site.client, verdict) : []),
      ],
    }
  }

  private targetGroup(arn: string): Watcher {
    const resource = parseTargetGroup(arn)
    if (!resource) throw new ReadError('transient', `its target group ${arn} has no valid ARN`)
    return this.site.targetGroup(resource)
  }

  private async snapshot(round: Round): Promise<AutoScalingGroupSnapshot> {
    const { client } = this.site
    const { name } = this.target
    const { applied } = this.origin
    const group = await this.site.readGroup(round, name)
    if (!group) throw new ReadError('gone', `${client.place.region} has no Auto Scaling group of that name.`)
    if (group.Status) throw new ReadError('gone', 'The Auto Scaling group is being deleted.')

    const { refresh, serverTime } = await describeNewestRefresh(round, client, name)
    const instances = instancesOf(group)
    for (const instance of instances) this.seen.set(instance.InstanceId ?? '', versionOf(instance)?.label)
    // Activities explain trouble, so they cost a request only once there is some, or an instance has gone.
    const settled = instances.every((one) => isInService(one) && one.HealthStatus === 'Healthy')
    const atRest = settled && this.seen.size === instances.length && !isShort(group) && !isActive(refresh)

    const [activities, templates, statuses] = await Promise.all([
      atRest ? [] : describeActivities(round, client, name),
      readTemplates(round, client, [liveSettings({ group, refresh }), applied?.launch ?? {}]),
      targetGroupsOf(group).length === 0 ? readStatuses(round, client, group) : undefined,
    ])
    // A self-managed group may carry the tag too, but then state has its version.
    const tagged = group.Tags?.some(({ Key }) => Key === 'eks:nodegroup-name') ?? false
    const managedByEks = this.origin.managedByEks ?? (tagged && !applied)
    const seen = new Map(this.seen)
    return {
      place: client.place,
      group,
      applied,
      appliedTemplates: this.site.appliedTemplates,
      managedByEks,
      refresh,
      refreshUnchangedMs: this.progress.unchangedMs(refresh, serverTime),
      serverTime,
      activities,
      templates,
      statuses,
      seen,
    }
  }

  /** A launch error from before this rollout fails nothing, but may be why the group is still short. */
  private hints(snapshot: AutoScalingGroupSnapshot): Finding[] {
    const { group, refresh, activities } = snapshot
    const wait = checkpointWait(snapshot) ?? refreshWait(refresh)
    return [wait, isShort(group) ? launchError(activities) : undefined]
      .filter((hint) => hint !== undefined)
      .map(({ code, message, fix }) => ({ code, target: this.target.id, message, fix }))
  }
}
