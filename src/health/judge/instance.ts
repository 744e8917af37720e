import { passes, type InstanceVerdict, type Target } from '../verdict.js'
import type { GroupView, Member, Signal } from '../view.js'

export interface BalancerSignal {
  balancer: Target
  signal: Signal
}

const NO_REPORT: Signal = { health: 'pending', state: 'UNKNOWN', reason: 'no health reported yet' }

/** Judges one instance. It is healthy only if its group's check and every load balancer accept it. */
export function judgeInstance(
  member: Member,
  group: Pick<GroupView, 'checked'>,
  balancerSignals: readonly BalancerSignal[],
): InstanceVerdict {
  const check = member.check ?? (group.checked ? NO_REPORT : undefined)
  const notHealthy = [
    ...(check ? [{ signal: check, prefix: '' }] : []),
    ...balancerSignals.map(({ balancer, signal }) => ({
      signal,
      prefix: `load balancer ${balancer.name}: `,
    })),
  ]
    .filter(({ signal }) => signal.health !== 'healthy')
    .map(({ signal, prefix }) => ({ ...signal, reason: prefix + (signal.reason ?? signal.state) }))

  const failedCheck =
    member.running && !member.leaving ? notHealthy.find(({ health }) => health === 'sick') : undefined
  const whyNotReady = failedCheck?.reason ?? lifecycleReason(member) ?? notHealthy[0]?.reason
  const verified = group.checked || balancerSignals.length > 0
  const passed = verified ? 'healthy' : 'unverified'

  return {
    name: member.name,
    zone: member.zone,
    version: member.version,
    current: member.current,
    state: member.state,
    check: check?.state,
    balancers: balancerSignals.map(({ balancer: { id, name }, signal }) => ({
      id,
      name,
      state: signal.state,
      healthy: signal.health === 'healthy',
    })),
    status: whyNotReady === undefined ? passed : 'converging',
    sick: failedCheck !== undefined,
    serving: verified ? member.running && !member.leaving && notHealthy.length === 0 : undefined,
    reason: whyNotReady ?? (verified ? 'healthy' : 'running, with no health check'),
    link: member.link,
  }
}

function lifecycleReason(member: Member): string | undefined {
  if (member.leaving) return member.unsettled ?? 'being removed'
  if (!member.current) return 'on an old version'
  return member.unsettled ?? (member.running ? undefined : 'not running')
}

export function countServing(instances: readonly InstanceVerdict[]): number {
  return instances.filter(({ serving }) => serving).length
}

/** Sorts unhealthy instances first, then new ones that are not ready, then old ones, then those that pass. */
export function worstInstancesFirst(instances: readonly InstanceVerdict[]): InstanceVerdict[] {
  const rank = ({ sick, current, status }: InstanceVerdict): number =>
    passes(status) ? 4 : (sick ? 0 : 2) + (current ? 0 : 1)
  return instances.toSorted((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1))
}
