import type { AutoScalingGroup } from '@aws-sdk/client-auto-scaling'
import { groupNamed, parseGroup, type Place, type Resource } from '../../../clouds/aws/arn.js'
import { describeGroups } from '../../../clouds/aws/autoscaling.js'
import { AwsClient, inBatches } from '../../../clouds/aws/client.js'
import { isRoleArn } from '../../../clouds/identities.js'
import { ReadError, type Round } from '../../../health/watcher.js'
import type { DiscoveryContext } from '../../kind.js'

interface KnownGroup {
  resource: Resource
  /** Whether state or `health-targets` names the group. */
  isDirect: boolean
}

export interface AttachedGroups {
  groups: (KnownGroup & { group: AutoScalingGroup })[]
  /** Whether the search for other stacks' groups was denied, so that some may be missing. */
  searchDenied: boolean
}

const regions = new WeakMap<DiscoveryContext, Map<string, AwsRegion>>()

/**
 * The object for one region of one account. The AWS kinds share it, so that they share a login and their
 * reads.
 */
export function awsRegion(context: DiscoveryContext, place: Place): AwsRegion {
  const known = regions.get(context) ?? new Map<string, AwsRegion>()
  regions.set(context, known)
  const client = new AwsClient(place, {
    env: context.env,
    identities: context.settings.identities.filter(isRoleArn),
  })
  const region = known.get(client.key) ?? new AwsRegion(client)
  known.set(client.key, region)
  return region
}

export function targetGroupsOf(group: AutoScalingGroup): string[] {
  const sources = (group.TrafficSources ?? []).filter((source) => source.Type === 'elbv2')
  return [
    ...new Set([...(group.TargetGroupARNs ?? []), ...sources.flatMap((source) => source.Identifier ?? [])]),
  ]
}

/** The client for one region of one account, and the Auto Scaling groups that are known there. */
export class AwsRegion {
  private readonly groups = new Map<string, KnownGroup>()

  constructor(readonly client: AwsClient) {}

  /**
   * Adds a group, and returns it as it was first added. A group then has one id, although some ARNs of it
   * have `*` for its UUID.
   */
  addGroup(resource: Resource, isDirect: boolean): Resource {
    const known = this.groups.get(resource.name) ?? { resource, isDirect }
    this.groups.set(resource.name, known)
    return known.resource
  }

  /**
   * Reads a group. The first call in a round reads all known groups together, and a group that is added later
   * in the round is read by itself.
   */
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
      this.addGroup(parseGroup(id) ?? groupNamed(this.client.place, name), false)
    }
    const found = await Promise.all(
      [...this.groups].map(async ([name, known]) => {
        const group = await this.readGroup(round, name)
        return group && isAttached(group) ? [{ ...known, group }] : []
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

  /**
   * Lists every group in the region, once for all rounds, because no API gives the groups behind a target
   * group. Undefined if the listing is denied.
   */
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
