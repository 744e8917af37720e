import type { TargetHealthDescription } from '@aws-sdk/client-elastic-load-balancing-v2'
import type { Reading, Round, Scope } from '../../health/watcher.js'
import { describeTargetGroup, describeTargetHealth } from '../../clouds/aws/elb.js'
import { targetGroupLink, type Resource } from '../../clouds/aws/arn.js'
import { readBootLogs } from '../shared/aws/boot-logs.js'
import type { KindWatcher } from '../kind.js'
import type { AwsRegion } from '../shared/aws/region.js'
import { diagnoseProbes } from './diagnosis.js'
import { findServingTwin, idleTwinView, looksIdle, type Twin, type Unused } from './idle-twin.js'
import { judgeTargetGroup, type TargetGroupSnapshot } from './judge.js'

export class TargetGroupWatcher implements KindWatcher, Twin {
  readonly target: KindWatcher['target']
  /** The targets that state attaches to it one by one. */
  readonly registered = new Set<string>()
  /** Set when state has other target groups, and nothing in it uses this one. */
  unused: Unused | undefined

  constructor(
    private readonly region: AwsRegion,
    resource: Resource,
    address: string | undefined,
  ) {
    const { arn: id, name } = resource
    this.target = { id, name, address, link: targetGroupLink(resource) }
  }

  get name(): string {
    return this.target.name
  }

  readHealth(round: Round): Promise<TargetHealthDescription[]> {
    const { id } = this.target
    return round.once(`${id} health`, () => describeTargetHealth(round, this.region.client, id))
  }

  async read(round: Round, scope: Scope): Promise<Reading> {
    const { client } = this.region
    const { id } = this.target
    const [config, health] = await Promise.all([
      round.remember(`${id} config`, () => describeTargetGroup(round, client, id)),
      this.readHealth(round),
    ])
    const { groups: attached, searchDenied } =
      (config.TargetType ?? 'instance') === 'instance'
        ? await this.region.groupsBehind(round, id, scope.whole)
        : { groups: [], searchDenied: false }

    const unused = attached.some(({ isDirect }) => isDirect) ? undefined : this.unused
    const mayBeIdleTwin = unused !== undefined && looksIdle(health, unused)
    const servingTwin = mayBeIdleTwin ? await findServingTwin(round, unused) : undefined
    if (servingTwin !== undefined) return { linked: [], judge: () => idleTwinView(servingTwin) }

    const snapshot: TargetGroupSnapshot = {
      place: client.place,
      config,
      health,
      groups: attached.map(({ resource, group }) => ({
        id: resource.arn,
        inScope: scope.includes(resource.arn),
        instanceIds: (group.Instances ?? []).flatMap((instance) => instance.InstanceId ?? []),
      })),
      whole: scope.whole,
      registered: [...this.registered],
      searchDenied,
      mayBeIdleTwin,
    }
    return {
      linked: attached.map(({ resource }) => resource.arn),
      judge: () => judgeTargetGroup(snapshot),
      diagnose: async (round, verdict, bootLogs) => [
        ...(await diagnoseProbes(round, client, snapshot)).map((problem) => ({ ...problem, target: id })),
        ...(bootLogs ? await readBootLogs(round, client, verdict) : []),
      ],
    }
  }
}
