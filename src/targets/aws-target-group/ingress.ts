import { BlockList } from 'node:net'
import type { IpPermission } from '@aws-sdk/client-ec2'

/** Where probes come from: the load balancer's security groups, at addresses in its VPC. */
export interface ProbeSource {
  groupIds: string[]
  ranges: string[]
}

function startsWithin(inner: string, outer: string): boolean {
  const [network = '', bits] = outer.split('/')
  const list = new BlockList()
  list.addSubnet(network, Number(bits))
  return list.check(inner.split('/')[0] ?? '')
}

/** Whether a rule may admit the probes. A source that cannot be checked, such as a prefix list, is assumed to. */
export function mayAdmit(rule: IpPermission, port: number, { groupIds, ranges }: ProbeSource): boolean {
  const { IpProtocol: protocol, FromPort: from = 0, ToPort: to = 65_535 } = rule
  if (protocol !== '-1' && !((protocol === 'tcp' || protocol === '6') && from <= port && port <= to))
    return false
  const overlaps = (cidr: string): boolean =>
    ranges.some((range) => startsWithin(range, cidr) || startsWithin(cidr, range))
  return (
    (rule.UserIdGroupPairs ?? []).some(({ GroupId = '' }) => groupIds.includes(GroupId)) ||
    (rule.IpRanges ?? []).some(({ CidrIp }) => CidrIp !== undefined && overlaps(CidrIp)) ||
    [...(rule.PrefixListIds ?? []), ...(rule.Ipv6Ranges ?? [])].length > 0
  )
}
