import type { AutoScalingGroup } from '@aws-sdk/client-auto-scaling'
import { ReadError, type Round } from '../../../health/watcher.js'
import { describeGroups } from '../../../clouds/aws/autoscaling.js'
import { inBatches, type AwsClient } from '../../../clouds/aws/client.js'
import { groupNamed, parseGroup, type Resource } from '../../../clouds/aws/arn.js'
import { targetGroupsOf } from '../../aws-asg/members.js'
import { AutoScalingGroupWatcher, type GroupOrigin } from '../../aws-asg/watcher.js'
import type { AppliedTemplate } from '../../aws-asg/state.js'
import { TargetGroupWatcher } from '../../aws-target-group/watcher.js'

export interface AttachedGroup {
  watcher: AutoScalingGroupWatcher
  group: AutoScalingGroup
}

export interface AttachedGroups {
  groups: AttachedGroup[]
  /** Whether the search for other stacks' groups was denied, so that some may be missing. */
  searchDenied: boolean
}

/** The targets in one region of one account. Each has one watcher, and so one id, however it is reached. */
export class Site {
  private readonly groups = new Map<string, AutoScalingGroupWatcher>()
  private readonly targetGroups = new Map<string, TargetGroupWatcher>()

  constructor(
    readonly client: AwsClient,
    readonly appliedTemplates: readonly AppliedTemplate[],
  ) {}

  group(resource: Resource, origin: GroupOrigin = {}): AutoScalingGroupWatcher {
    const watcher = this.groups.get(resource.name) ?? new AutoScalingGroupWatcher(this, resource, origin)
    this.groups.set(resource.name, watcher)
    return watcher
  }

  targetGroup(resource: Resource, address?: string): TargetGroupWatcher {
    const watcher = this.targetGroups.get(resource.arn) ?? new TargetGroupWatcher(this, resource, address)
    this.targetGroups.set(resource.arn, watcher)
    return watcher
  }

  /** A group as it is in this round. One request serves all the groups known when the round began. */
  async readGroup(round: Round, name: string): Promise<AutoScalingGroup | undefined> {
    const { key } = this.client
    const known = await round.once(`${key} groups`, () => this.readGroups(round, [...this.groups.keys()]))
    if (known.has(name)) return known.get(name)
    return (await round.once(`${key} group ${name}`, () => this.readGroups(round, [name]))).get(name)
  }

  /** The groups attached to a target group: the known ones, and with `search` those of other stacks too. */
  async groupsBehind(round: Round, arn: string, search: boolean): Promise<AttachedGroups> {
    const isAttached = (group: AutoScalingGroup): boolean =>
      !group.Status && targetGroupsOf(group).includes(arn)
    const listed = search ? await this.listGroups(round) : []
    for (const { AutoScalingGroupARN: id = '', AutoScalingGroupName: name = '' } of listed?.filter(
      isAttached,
    ) ?? []) {
      this.group(parseGroup(id) ?? groupNamed(this.client.place, name))
    }
    const found = await Promise.all(
      [...this.groups].map(async ([name, watcher]) => {
        const group = await this.readGroup(round, name)
        return group && isAttached(group) ? [{ watcher, group }] : []
      }),
    )
    return { groups: found.flat(), searchDenied: listed === undefined }
  }

  private async readGroups(
    round: Round,
    names: string[],
  ): Promise<Map<string, AutoScalingGroup | undefined>> {
    const groups = await inBatches(names, 50, (batch) => describeGroups(round, this.client, batch))
    return new Map(names.map((name) => [name, groups.find((group) => group.AutoScalingGroupName === name)]))
  }

  /** No API leads from a target group to its groups, so the region is listed, once. Undefined if that is denied. */
  private async listGroups(round: Round): Promise<AutoScalingGroup[] | undefined> {
    const key = `${this.client.key} listing`
    try {
      return await round.once(key, () => round.remember(key, () => describeGroups(round, this.client)))
    } catch (error) {
      if (!(error instanceof ReadError) || error.kind !== 'denied') throw error
      round.warn(`Other Auto Scaling groups behind the target groups are not checked. ${error.message}`)
      return undefined
    }
  }
}
