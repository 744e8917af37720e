import type { TargetGroup, TargetHealthDescription } from '@aws-sdk/client-elastic-load-balancing-v2'
import { messageOf } from '../../core/failure.js'
import { listSome } from '../../core/words.js'
import type { Problem } from '../../health/view.js'
import type { Round } from '../../health/watcher.js'
import type { AwsClient } from '../../clouds/aws/client.js'
import { describeLoadBalancers } from '../../clouds/aws/elb.js'
import { isInstanceId } from '../../clouds/aws/arn.js'
import { mayAdmit } from './ingress.js'
import { idOf, rowsInScope } from './judge.js'
import type { TargetGroupSnapshot } from './snapshot.js'

const namesOf = (rows: readonly TargetHealthDescription[]): string => listSome([...new Set(rows.map(idOf))])

function portOf(row: TargetHealthDescription): number | undefined {
  return Number(row.HealthCheckPort) || row.Target?.Port
}

function describeProbe(
  { HealthCheckProtocol = 'HTTP', HealthCheckPath }: TargetGroup,
  port?: number,
): string {
  return [HealthCheckProtocol, port && `port ${port}`, HealthCheckPath && `path ${HealthCheckPath}`]
    .filter(Boolean)
    .join(', ')
}

/** Explains why health checks fail, from the target group's settings and the instances' security groups. */
export async function diagnoseProbes(
  round: Round,
  client: AwsClient,
  snapshot: TargetGroupSnapshot,
): Promise<Problem[]> {
  const { config } = snapshot
  const failing = (...reasons: string[]): TargetHealthDescription[] =>
    rowsInScope(snapshot).filter((row) => reasons.includes(row.TargetHealth?.Reason ?? ''))
  const problems: Problem[] = []

  const rejected = failing('Target.ResponseCodeMismatch')
  if (rejected[0]) {
    const wanted = config.Matcher?.HttpCode ?? config.Matcher?.GrpcCode ?? '200'
    problems.push({
      code: 'probes-rejected',
      message:
        `The health check (${describeProbe(config, portOf(rejected[0]))}) gets a wrong answer from ${namesOf(rejected)}. ${rejected[0].TargetHealth?.Description ?? ''}`.trim(),
      fix: `Make the application answer ${wanted} there, or correct the target group's health_check.`,
    })
  }

  // A Network Load Balancer reports a timeout as a failed check.
  const unanswered = failing('Target.Timeout', 'Target.FailedHealthChecks')
  if (unanswered[0]) {
    const blocked = await findMissingIngress(round, client, config, unanswered[0]).catch((error: unknown) => {
      round.warn(`Security groups were not checked. ${messageOf(error)}`)
      return undefined
    })
    problems.push(
      blocked ?? {
        code: 'probes-unanswered',
        message: `The health check (${describeProbe(config, portOf(unanswered[0]))}) gets no valid answer from ${namesOf(unanswered)}.`,
        fix: 'Check that the application starts and listens on that port, on every address. Set boot-logs: true to see its console.',
      },
    )
  }
  return problems
}

async function findMissingIngress(
  round: Round,
  client: AwsClient,
  { LoadBalancerArns: arns = [], VpcId }: TargetGroup,
  row: TargetHealthDescription,
): Promise<Problem | undefined> {
  const [id, port] = [idOf(row), portOf(row)]
  if (!isInstanceId(id) || !port || !VpcId || arns.length === 0) return undefined
  const { describeIngress, describeVpcRanges } = await import('../../clouds/aws/ec2.js')
  const [ingress, ranges, balancers] = await Promise.all([
    describeIngress(round, client, id),
    describeVpcRanges(round, client, VpcId),
    describeLoadBalancers(round, client, arns),
  ])
  const groupIds = balancers.flatMap((balancer) => balancer.SecurityGroups ?? [])
  if (
    ingress.groupIds.length === 0 ||
    ingress.rules.some((rule) => mayAdmit(rule, port, { groupIds, ranges }))
  ) {
    return undefined
  }
  const source = listSome(groupIds.length > 0 ? groupIds : ranges)
  return {
    code: 'probes-blocked',
    message: `No security group of ${id} (${listSome(ingress.groupIds)}) lets the load balancer (${source}) reach port ${port}.`,
    fix: `Add an ingress rule for TCP port ${port} from ${source}.`,
  }
}
