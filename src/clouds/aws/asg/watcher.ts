import type { Finding, Target } from '../../../health/verdict.js'
import { ReadError, type Reading, type Round, type Watcher } from '../../../health/watcher.js'
import { describeActivities, describeNewestRefresh } from '../api/autoscaling.js'
import { groupLink, parseTargetGroup, type Resource } from '../arn.js'
import { readBootLogs } from '../boot-logs.js'
import type { Site } from '../site.js'
import type { AppliedGroup } from '../state.js'
import { launchError } from './activities.js'
import { readStatuses, readTemplates } from './ec2-reads.js'
import { judgeGroup } from './judge.js'
import { instancesOf, isInService, isShort, targetGroupsOf } from './members.js'
import { isActive, refreshWait } from './refresh.js'
import { liveSettings } from './rollout.js'
import type { GroupSnapshot } from './snapshot.js'
import { versionOf } from './versions.js'

/** What state says of a group, if anything. */
export interface GroupOrigin {
  address?: string
  applied?: AppliedGroup
  managedByEks?: boolean
}

export class GroupWatcher implements Watcher {
  readonly target: Target
  private readonly seen = new Map<string, string | undefined>()

  constructor(
    private readonly site: Site,
    resource: Resource,
    private readonly origin: GroupOrigin,
  ) {
    const { arn: id, name } = resource
    this.target = { kind: 'aws-asg', id, name, address: origin.address, link: groupLink(resource) }
  }

  async read(round: Round): Promise<Reading> {
    const snapshot = await this.snapshot(round)
    const { group, refresh, activities } = snapshot
    return {
      relatives: targetGroupsOf(group)
        .flatMap((arn) => parseTargetGroup(arn) ?? [])
        .map((resource) => this.site.targetGroup(resource)),
      events: [refresh?.InstanceRefreshId, ...activities.map((one) => one.ActivityId)].flatMap(
        (id) => id ?? [],
      ),
      judge: (circumstances) => judgeGroup(snapshot, circumstances),
      diagnose: async (round, verdict, bootLogs) => [
        ...this.hints(snapshot),
        ...(bootLogs ? await readBootLogs(round, this.site.client, verdict) : []),
      ],
    }
  }

  private async snapshot(round: Round): Promise<GroupSnapshot> {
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
      managedByEks,
      refresh,
      serverTime,
      activities,
      templates,
      statuses,
      seen,
    }
  }

  /** A launch error from before this rollout fails nothing, but may be why the group is still short. */
  private hints({ group, refresh, activities }: GroupSnapshot): Finding[] {
    return [refreshWait(refresh), isShort(group) ? launchError(activities) : undefined]
      .filter((hint) => hint !== undefined)
      .map(({ code, message, fix }) => ({ code, target: this.target.id, message, fix }))
  }
}
