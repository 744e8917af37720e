import type { AutoScalingGroup } from '@aws-sdk/client-auto-scaling'
import { ReadError, type Round } from '../../health/watcher.js'
import { describeGroups } from './api/autoscaling.js'
import { inBatches, type AwsClient } from './api/client.js'
import { groupNamed, parseGroup, type Resource } from './arn.js'
import { targetGroupsOf } from './asg/members.js'
import { GroupWatcher, type GroupOrigin } from './asg/watcher.js'
import type { AppliedTemplate } from './state.js'
import { TargetGroupWatcher } from './target-group/watcher.js'

export interface AttachedGroup {
  watcher: GroupWatcher
  group: AutoScalingGroup
}

export interface AttachedGroups {
  groups: AttachedGroup[]
  /** Whether the search for other stacks' groups was denied, so that some may be missing. */
  searchDenied: boolean
}

/** The targets in one region of one account. Each has one watcher, and so one id, however it is reached. */
export class Site {
  private readonly groups = new Map<string, GroupWatcher>()
  private readonly targetGroups = new Map<string, TargetGroupWatcher>()

  constructor(
    readonly client: AwsClient,
    readonly appliedTemplates: readonly AppliedTemplate[],
  ) {}

  group(resource: Resource, origin: GroupOrigin = {}): GroupWatcher {
    const watcher = this.groups.get(resource.name) ?? new GroupWatcher(this, resource, origin)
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
