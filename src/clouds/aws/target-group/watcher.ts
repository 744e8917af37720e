import type { Target } from '../../../health/verdict.js'
import type { Reading, Round, Scope, Watcher } from '../../../health/watcher.js'
import { describeTargetGroup, describeTargetHealth } from '../api/elb.js'
import { targetGroupLink, type Resource } from '../arn.js'
import { readBootLogs } from '../boot-logs.js'
import type { Site } from '../site.js'
import { diagnoseProbes } from './diagnose.js'
import { judgeTargetGroup, type TargetGroupSnapshot } from './judge.js'

export class TargetGroupWatcher implements Watcher {
  readonly target: Target
  /** The targets that state attaches to it one by one. */
  readonly registered = new Set<string>()

  constructor(
    private readonly site: Site,
    resource: Resource,
    address: string | undefined,
  ) {
    const { arn: id, name } = resource
    this.target = { kind: 'aws-target-group', id, name, address, link: targetGroupLink(resource) }
  }

  async read(round: Round, scope: Scope): Promise<Reading> {
    const { client } = this.site
    const { id } = this.target
    const [config, health] = await Promise.all([
      round.remember(`${id} config`, () => describeTargetGroup(round, client, id)),
      describeTargetHealth(round, client, id),
    ])
    const attached =
      config.TargetType === 'instance' ? await this.site.groupsBehind(round, id, scope.whole) : []
    const snapshot: TargetGroupSnapshot = {
      place: client.place,
      config,
      health,
      groups: attached.map(({ watcher, group }) => ({
        id: watcher.target.id,
        inScope: scope.includes(watcher.target.id),
        instanceIds: (group.Instances ?? []).flatMap((instance) => instance.InstanceId ?? []),
      })),
      whole: scope.whole,
      registered: [...this.registered],
    }
    return {
      relatives: attached.map(({ watcher }) => watcher),
      judge: () => judgeTargetGroup(snapshot),
      diagnose: async (round, verdict, bootLogs) => [
        ...(await diagnoseProbes(round, client, snapshot)).map((problem) => ({ ...problem, target: id })),
        ...(bootLogs ? await readBootLogs(round, client, verdict) : []),
      ],
    }
  }
}
