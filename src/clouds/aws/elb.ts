import {
  DescribeLoadBalancersCommand,
  DescribeTargetGroupsCommand,
  DescribeTargetHealthCommand,
  ElasticLoadBalancingV2Client,
  type LoadBalancer,
  type TargetGroup,
  type TargetHealthDescription,
} from '@aws-sdk/client-elastic-load-balancing-v2'
import type { Round } from '../../health/watcher.js'
import type { AwsClient, Service } from './client.js'
import { present } from './errors.js'

const ELB: Service<ElasticLoadBalancingV2Client> = {
  name: 'elasticloadbalancing',
  Sdk: ElasticLoadBalancingV2Client,
}

export function describeTargetGroup(round: Round, client: AwsClient, arn: string): Promise<TargetGroup> {
  return client.call(round, ELB, 'DescribeTargetGroups', async (sdk, options) => {
    const reply = await sdk.send(new DescribeTargetGroupsCommand({ TargetGroupArns: [arn] }), options)
    return present(reply.TargetGroups?.[0])
  })
}

export function describeTargetHealth(
  round: Round,
  client: AwsClient,
  arn: string,
): Promise<TargetHealthDescription[]> {
  return client.call(round, ELB, 'DescribeTargetHealth', async (sdk, options) => {
    const reply = await sdk.send(new DescribeTargetHealthCommand({ TargetGroupArn: arn }), options)
    const rows = present(reply.TargetHealthDescriptions)
    for (const row of rows) present(row.Target?.Id)
    return rows
  })
}

export function describeLoadBalancers(
  round: Round,
  client: AwsClient,
  arns: string[],
): Promise<LoadBalancer[]> {
  return client.call(round, ELB, 'DescribeLoadBalancers', async (sdk, options) => {
    const reply = await sdk.send(new DescribeLoadBalancersCommand({ LoadBalancerArns: arns }), options)
    return present(reply.LoadBalancers)
  })
}
