// A group's target groups. AWS has two sets of actions for them, which read and change the same list.
import type * as sdk from '@aws-sdk/client-auto-scaling'
import type { Group } from '../fleet/group.js'
import { notEmulated } from '../unemulated.js'
import { AwsError } from '../wire.js'
import { onGroup, type Handlers } from './handler.js'

function detach({ config }: Group, arns: string[]) {
  config.TargetGroupARNs = config.TargetGroupARNs!.filter((arn) => !arns.includes(arn))
}

function attach(group: Group, arns: string[]) {
  const known = group.region.catalog.targetGroups.map(({ TargetGroupArn }) => TargetGroupArn)
  const unknown = arns.find((arn) => !known.includes(arn))
  if (unknown) throw new AwsError('ValidationError', `The target group ${unknown} does not exist.`)
  detach(group, arns)
  group.config.TargetGroupARNs!.push(...arns)
}

/** A source's type is optional, since its identifier shows it. */
export function targetGroupArns(sources: sdk.TrafficSourceIdentifier[] = []) {
  return sources.map(({ Identifier, Type }) => {
    if (Identifier!.includes(':elasticloadbalancing:') && (Type ?? 'elbv2') === 'elbv2') return Identifier!
    throw notEmulated(`the traffic source ${Identifier} of type ${Type}`)
  })
}

export const trafficSourceActions: Handlers = {
  AttachLoadBalancerTargetGroups: onGroup((group, input: sdk.AttachLoadBalancerTargetGroupsType) =>
    attach(group, input.TargetGroupARNs!),
  ),
  DetachLoadBalancerTargetGroups: onGroup((group, input: sdk.DetachLoadBalancerTargetGroupsType) =>
    detach(group, input.TargetGroupARNs!),
  ),
  DescribeLoadBalancerTargetGroups: onGroup(({ config }): sdk.DescribeLoadBalancerTargetGroupsResponse => ({
    LoadBalancerTargetGroups: config.TargetGroupARNs!.map((arn) => ({
      LoadBalancerTargetGroupARN: arn,
      State: 'InService',
    })),
  })),

  AttachTrafficSources: onGroup((group, input: sdk.AttachTrafficSourcesType) =>
    attach(group, targetGroupArns(input.TrafficSources)),
  ),
  DetachTrafficSources: onGroup((group, input: sdk.DetachTrafficSourcesType) =>
    detach(group, targetGroupArns(input.TrafficSources)),
  ),
  DescribeTrafficSources: onGroup(
    (
      { trafficSources },
      { TrafficSourceType }: sdk.DescribeTrafficSourcesRequest,
    ): sdk.DescribeTrafficSourcesResponse => ({
      TrafficSources: trafficSources
        .filter(({ Type }) => Type === (TrafficSourceType ?? Type))
        .map((source) => ({ ...source, State: 'InService' })),
    }),
  ),
}
