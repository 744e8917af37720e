import type { MinHealthy } from '../../config/gate-settings.js'
import { judgeBalancer } from './balancer.js'
import { judgeGroup, type JudgedGroup } from './group.js'
import type { BalancerSignal } from './instance.js'
import { BalancerHealth } from './balancer-health.js'
import type { Target, TargetVerdict } from '../verdict.js'
import type { Member, ServiceView, View } from '../view.js'

export interface Seen {
  target: Target
  view: View
}

export interface Joined {
  verdicts: Map<string, TargetVerdict>
  groups: Map<string, JudgedGroup>
}

/**
 * Joins one round's views per instance. Pure.
 * `ageMs` is how long a group's member has run since it was last rebuilt.
 */
export function join(
  seen: readonly Seen[],
  minHealthy: MinHealthy,
  ageMs: (groupId: string, key: string) => number,
): Joined {
  const balancers = seen.flatMap(({ target, view }) =>
    view.role === 'balancer' ? new BalancerHealth(target, view) : [],
  )
  const verdicts = new Map<string, TargetVerdict>()
  const groups = new Map<string, JudgedGroup>()

  for (const { target, view } of seen) {
    if (view.role === 'service') verdicts.set(target.id, judgeService(target, view))
    if (view.role !== 'group') continue
    const checkingBalancers = balancers.filter(
      (balancer) => balancer.view.checked && balancer.view.groups.includes(target.id),
    )
    const balancerSignalsOf = ({ key }: Member): BalancerSignal[] =>
      checkingBalancers.map((balancer) => ({
        balancer: balancer.target,
        signal: balancer.of(key, ageMs(target.id, key)),
      }))
    const group = judgeGroup(target, view, balancerSignalsOf, checkingBalancers.length > 0, minHealthy)
    groups.set(target.id, group)
    verdicts.set(target.id, group.verdict)
  }

  for (const balancer of balancers) {
    const behind = balancer.view.groups.flatMap((id) => groups.get(id) ?? [])
    verdicts.set(balancer.target.id, judgeBalancer(balancer, behind, minHealthy))
  }
  return { verdicts, groups }
}

function judgeService(target: Target, { healthy, reason }: ServiceView): TargetVerdict {
  const status = healthy ? 'healthy' : 'converging'
  return { ...target, role: 'service', status, reason, healthy: Number(healthy), desired: 1, instances: [] }
}
