import { BlockList, isIPv4 } from 'node:net'
import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import { pathOf } from '../links.js'
import type { Store } from '../store.js'
import type { Release } from './release.js'

type Rule = compute_v1.Schema$Firewall

/** Whether TCP from the address `source` reaches a port of the instances that run this release. */
export function admits(compute: Store, release: Release, source: string, port: number) {
  const network = networkOf(compute, release)
  const rules = compute
    .entries<Rule>('firewalls')
    .map(([, rule]) => rule)
    .filter((rule) => !network || pathOf(rule.network) === network)
  // A network that is not in the emulator is managed elsewhere, so its rules are assumed to allow the
  // traffic.
  if (rules.length === 0 && !compute.find(network)) return true

  const [winner] = rules
    .filter((rule) => rule.direction !== 'EGRESS' && !rule.disabled)
    .filter((rule) => targets(rule, release) && coversSource(rule, source) && coversPort(rule, port))
    .sort((a, b) => Number(a.priority) - Number(b.priority) || Number(denies(b)) - Number(denies(a)))
  return winner !== undefined && !denies(winner)
}

function networkOf(compute: Store, { properties }: Release) {
  const [nic] = properties.networkInterfaces ?? []
  return pathOf(nic?.network || compute.find<compute_v1.Schema$Subnetwork>(pathOf(nic?.subnetwork))?.network)
}

const denies = (rule: Rule) => Boolean(rule.denied?.length)

function targets({ targetTags, targetServiceAccounts }: Rule, { properties }: Release) {
  const wanted = [...(targetTags ?? []), ...(targetServiceAccounts ?? [])]
  const held = [...(properties.tags?.items ?? []), ...(properties.serviceAccounts ?? []).map((a) => a.email)]
  return wanted.length === 0 || wanted.some((item) => held.includes(item))
}

function coversSource(rule: Rule, source: string) {
  const ranges = new BlockList()
  for (const range of rule.sourceRanges ?? []) {
    const [address = '', prefix = 32] = range.split('/')
    if (isIPv4(address)) ranges.addSubnet(address, Number(prefix))
  }
  return ranges.check(source)
}

function coversPort(rule: Rule, port: number) {
  const inRange = (range: string) => {
    const [first = 0, last = first] = range.split('-').map(Number)
    return first <= port && port <= last
  }
  return [...(rule.allowed ?? []), ...(rule.denied ?? [])].some(
    ({ IPProtocol, ports }) =>
      ['tcp', '6', 'all'].includes(IPProtocol ?? '') && (!ports?.length || ports.some(inRange)),
  )
}
