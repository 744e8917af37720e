// Evaluates VPC firewall rules. Firewall policies are not read, so the result is only a hint.
import { BlockList } from 'node:net'
import { pathOf } from '../../../../clouds/gcp/resource.js'
import type { Firewall, Template } from '../../../../clouds/gcp/types.js'

/** What firewall rules select a VM by. */
export interface Host {
  network: string
  tags: string[]
  accounts: string[]
}

export function hostOf({ properties }: Template): Host {
  return {
    network: pathOf(properties?.networkInterfaces?.[0]?.network),
    tags: properties?.tags?.items ?? [],
    accounts: (properties?.serviceAccounts ?? []).flatMap(({ email }) => email ?? []),
  }
}

/** The rule that decides TCP from `source` to `port`; with none, the traffic is denied. */
export function decidingRule(
  rules: readonly Firewall[],
  host: Host,
  source: string,
  port: number,
): Firewall | undefined {
  const precedence = (rule: Firewall): number => (rule.priority ?? 1000) - (rule.denied?.length ? 0.5 : 0)
  return rules
    .filter((rule) => appliesTo(rule, host) && coversPort(rule, port))
    .filter(({ sourceRanges }) => sourceRanges?.some((range) => contains(range, source)))
    .sort((a, b) => precedence(a) - precedence(b))[0]
}

function appliesTo(rule: Firewall, host: Host): boolean {
  if (rule.disabled || rule.direction === 'EGRESS' || pathOf(rule.network) !== host.network) return false
  const targets = [...(rule.targetTags ?? []), ...(rule.targetServiceAccounts ?? [])]
  return targets.length === 0 || targets.some((target) => [...host.tags, ...host.accounts].includes(target))
}

function coversPort({ allowed, denied }: Firewall, port: number): boolean {
  const inRange = (range: string): boolean => {
    const [low = 0, high = low] = range.split('-').map(Number)
    return low <= port && port <= high
  }
  return [...(allowed ?? []), ...(denied ?? [])].some(
    ({ IPProtocol, ports }) =>
      ['tcp', '6', 'all'].includes(IPProtocol ?? '') && (!ports?.length || ports.some(inRange)),
  )
}

function contains(outer: string, inner: string): boolean {
  const [network = '', bits = '32'] = outer.split('/')
  const [address = '', innerBits = '32'] = inner.split('/')
  if (network.includes(':') || Number(bits) > Number(innerBits)) return false
  const range = new BlockList()
  range.addSubnet(network, Number(bits))
  return range.check(address)
}
