// What AWS would say of a generated fleet.
import type { Call } from '../../../../emulator/aws/wire.js'
import { isWithin, type World } from './truth.js'

const PLACE = 'us-east-1:123456789012'
export const TARGET_GROUPS = ['first', 'second'].map(
  (name) => `arn:aws:elasticloadbalancing:${PLACE}:targetgroup/${name}/1`,
)
export const groupArn = (index: number) =>
  `arn:aws:autoscaling:${PLACE}:autoScalingGroup:1:autoScalingGroupName/g${index}`

const LIFECYCLES: Record<string, string> = { pending: 'Pending:Wait', 'unknown-lifecycle': 'NewState' }
const TARGET_STATES: Record<string, string> = {
  initial: 'initial',
  draining: 'draining',
  'unknown-target-state': 'new-state',
  unhealthy: 'unhealthy',
}

const template = (Version: string) => ({ LaunchTemplateId: 'lt-1', LaunchTemplateName: 'app', Version })

function instancesAt({ instances, nonMembers }: World['groups'][number], index: number, second: number) {
  const serving = instances.map(({ weight, flaw }, position) => {
    const kind = isWithin(flaw?.interval, second) ? flaw!.kind : 'none'
    return {
      id: `i-${index}${position}`,
      weight,
      kind,
      state: LIFECYCLES[kind] ?? 'InService',
      old: kind === 'old-version',
    }
  })
  const idle = nonMembers.map((state, position) => ({
    id: `i-${index}b${position}`,
    weight: 4,
    kind: 'unhealthy',
    state,
    old: true,
  }))
  return [...serving.filter(({ kind }) => kind !== 'missing'), ...idle]
}

function describeGroups({ groups, pageSize }: World, input: Call['input'], second: number) {
  const names = input.AutoScalingGroupNames as string[] | undefined
  const all = groups.map((group, index) => ({
    AutoScalingGroupName: `g${index}`,
    AutoScalingGroupARN: groupArn(index),
    LaunchTemplate: template(group.version),
    MinSize: 1,
    MaxSize: 20,
    DesiredCapacity: group.instances.reduce((sum, { weight }) => sum + weight, 0),
    TargetGroupARNs: TARGET_GROUPS,
    Instances: instancesAt(group, index, second).map(({ id, weight, kind, state, old }) => ({
      InstanceId: id,
      LifecycleState: state,
      HealthStatus: kind === 'marked-unhealthy' ? 'Unhealthy' : 'Healthy',
      LaunchTemplate: template(old ? '1' : '2'),
      WeightedCapacity: String(weight),
    })),
  }))
  const asked = all.filter(({ AutoScalingGroupName }) => names?.includes(AutoScalingGroupName) ?? true)
  const start = Number(input.NextToken ?? 0)
  const end = start + pageSize
  return { AutoScalingGroups: asked.slice(start, end), NextToken: end < asked.length ? end : undefined }
}

function describeHealth({ groups }: World, { TargetGroupArn }: Call['input'], second: number) {
  const row = (Id: string, Port: number, State: string) => ({ Target: { Id, Port }, TargetHealth: { State } })
  const rows = groups
    .flatMap((group, index) => instancesAt(group, index, second))
    .filter(({ kind }) => kind !== 'unlisted')
    .flatMap(({ id, kind }) => {
      const rejected = kind === 'unhealthy-in-second-target-group' && TargetGroupArn === TARGET_GROUPS[1]
      const state = rejected ? 'unhealthy' : (TARGET_STATES[kind] ?? 'healthy')
      return [row(id, 80, state), row(id, 81, kind === 'unhealthy-on-second-port' ? 'unhealthy' : state)]
    })
  return { TargetHealthDescriptions: [...rows, row('i-left', 80, 'draining')] }
}

export function reply(world: World, { action, input }: Call, second: number): object {
  const refresh = world.groups[Number(String(input.AutoScalingGroupName).slice(1))]?.refresh
  const replies: Record<string, () => object> = {
    GetCallerIdentity: () => ({ Account: '123456789012' }),
    DescribeAutoScalingGroups: () => describeGroups(world, input, second),
    DescribeTargetHealth: () => describeHealth(world, input, second),
    DescribeTargetGroups: () => ({ TargetGroups: [{ TargetType: 'instance', HealthCheckEnabled: true }] }),
    DescribeScalingActivities: () => ({ Activities: [] }),
    DescribeInstanceRefreshes: () => ({
      InstanceRefreshes: [
        { InstanceRefreshId: 'r', Status: isWithin(refresh, second) ? 'InProgress' : 'Successful' },
      ],
    }),
    DescribeLaunchTemplates: () => ({
      launchTemplates: [{ launchTemplateId: 'lt-1', latestVersionNumber: 2, defaultVersionNumber: 2 }],
    }),
  }
  return replies[action]!()
}
