import { BlockList } from 'node:net'
import type { LoadBalancer, TargetGroup, TargetHealth } from '@aws-sdk/client-elastic-load-balancing-v2'
import type { Region } from '../region.js'
import type { Machine } from './machine.js'

export const NOT_IN_USE: TargetHealth = {
  State: 'unused',
  Reason: 'Target.NotInUse',
  Description: 'Target group is not configured to receive traffic from the load balancer',
}

const unhealthy = (Reason: TargetHealth['Reason'], Description: string): TargetHealth => ({
  State: 'unhealthy',
  Reason,
  Description,
})

export const probedPort = (targetGroup: TargetGroup) =>
  Number(targetGroup.HealthCheckPort) || targetGroup.Port!

export function balancerOf({ catalog }: Region, targetGroup: TargetGroup) {
  return catalog.balancers.find(({ LoadBalancerArn }) =>
    targetGroup.LoadBalancerArns?.includes(LoadBalancerArn!),
  )
}

/**
 * Whether security groups let the probes in. An instance whose template names no security group admits
 * everything.
 */
function isAdmitted({ catalog }: Region, machine: Machine, balancer: LoadBalancer, port: number) {
  const { securityGroups } = machine.release
  const subnet = catalog.subnets.find(
    ({ SubnetId }) => SubnetId === balancer.AvailabilityZones?.[0]?.SubnetId,
  )
  const sources = new BlockList()
  const rules = catalog.securityGroups
    .filter(({ GroupId }) => securityGroups.includes(GroupId!))
    .flatMap((group) => group.IpPermissions ?? [])
    .filter(
      (rule) =>
        rule.IpProtocol === '-1' ||
        (rule.IpProtocol === 'tcp' && rule.FromPort! <= port && port <= rule.ToPort!),
    )
  for (const { CidrIp } of rules.flatMap((rule) => rule.IpRanges ?? [])) {
    const [network, bits] = CidrIp!.split('/')
    sources.addSubnet(network!, Number(bits))
  }
  return (
    securityGroups.length === 0 ||
    sources.check(subnet?.CidrBlock?.split('/')[0] ?? '') ||
    rules.some((rule) =>
      rule.UserIdGroupPairs?.some(({ GroupId }) => balancer.SecurityGroups?.includes(GroupId!)),
    )
  )
}

/** What a single probe would find. */
function probe(region: Region, machine: Machine, targetGroup: TargetGroup, balancer: LoadBalancer) {
  const failed = unhealthy('Target.FailedHealthChecks', 'Health checks failed')
  const detailed = balancer.Type !== 'network' && targetGroup.HealthCheckProtocol !== 'TCP'
  if (!isAdmitted(region, machine, balancer, probedPort(targetGroup))) {
    return detailed ? unhealthy('Target.Timeout', 'Request timed out') : failed
  }
  if (!region.hasBooted(machine) || machine.defect === 'crash-loop') return failed
  if (machine.defect !== 'never-healthy') return undefined
  return detailed
    ? unhealthy('Target.ResponseCodeMismatch', 'Health checks failed with these codes: [503]')
    : failed
}

/**
 * What the target group reports for an instance. As at AWS, a target turns unhealthy only after several
 * failed probes.
 */
export function targetHealth(region: Region, machine: Machine, targetGroup: TargetGroup): TargetHealth {
  if (machine.state !== 'InService') {
    return {
      State: 'draining',
      Reason: 'Target.DeregistrationInProgress',
      Description: 'Target deregistration is in progress',
    }
  }
  const balancer = balancerOf(region, targetGroup)
  if (!balancer) return NOT_IN_USE
  if (!balancer.AvailabilityZones?.some(({ ZoneName }) => ZoneName === machine.zone)) {
    return {
      ...NOT_IN_USE,
      Description: 'Target is in an Availability Zone that is not enabled for the load balancer',
    }
  }
  const {
    HealthCheckIntervalSeconds: interval = 30,
    UnhealthyThresholdCount: threshold = 2,
    TargetGroupArn: arn,
  } = targetGroup
  const failure = probe(region, machine, targetGroup, balancer)
  if (!failure) machine.passedAt.set(arn!, region.now)
  const passedAt = machine.passedAt.get(arn!)
  if (failure && region.now - (passedAt ?? machine.since) >= region.seconds(interval * threshold))
    return failure
  if (passedAt !== undefined) return { State: 'healthy' }
  return {
    State: 'initial',
    Reason: 'Elb.InitialHealthChecking',
    Description: 'Initial health checks in progress',
  }
}
