import type { MinHealthy } from '../../config/gate-settings.js'
import { listSome, plural } from '../../core/words.js'
import { worstOff, type JudgedGroup } from './group.js'
import { countServing, judgeInstance, worstFirst } from './instance.js'
import { requiredCapacity } from './min-healthy.js'
import type { BalancerHealth } from './balancer-health.js'
import { passes, type InstanceVerdict, type TargetVerdict } from '../verdict.js'
import type { Endpoint } from '../view.js'

type StatusAndReason = Pick<TargetVerdict, 'status' | 'reason'>

/** A load balancer passes when its groups do, which takes its own rows in, and its other endpoints too. */
export function judgeBalancer(
  balancerHealth: BalancerHealth,
  groups: readonly JudgedGroup[],
  minHealthy: MinHealthy,
): TargetVerdict {
  const { target, view } = balancerHealth
  const endpoints = view.endpoints.map((endpoint) => ({
    endpoint,
    verdict: judgeEndpoint(endpoint, balancerHealth),
  }))
  const instances = worstFirst(endpoints.map(({ verdict }) => verdict))
  const members = groups.flatMap((group) => group.members.filter(({ member }) => !member.leaving))

  const accepted = ({ balancers, status }: InstanceVerdict): boolean =>
    view.checked ? balancers.some(({ id, healthy }) => id === target.id && healthy) : passes(status)
  const everyone = [...members.map(({ verdict }) => verdict), ...instances]
  const healthy = everyone.filter(accepted).length
  const count = `${healthy} of ${plural(everyone.length, 'instance')} ${view.checked ? 'healthy' : 'registered'}`

  const rule = (): StatusAndReason => {
    const waiting = groups.filter(({ verdict }) => !passes(verdict.status)).map(({ verdict }) => verdict.name)
    if (waiting.length > 0) return converging(`${count}; waiting for ${listSome(waiting)}`)
    if (everyone.length === 0) return ruleOnEmpty(balancerHealth, groups)
    if (!everyBackendHasEnough(endpoints, minHealthy))
      return converging(`${count}; ${worstOff(instances) ?? ''}`)
    if (!view.checked) return { status: 'unverified', reason: `${count}; it has no health check` }
    if (view.blindSpot) return { status: 'unverified', reason: `${count}; ${view.blindSpot}` }
    return { status: 'healthy', reason: count }
  }
  const checked = view.checked || groups.some(({ verdict }) => verdict.serving !== undefined)
  const serving = checked ? countServing(everyone) : undefined
  return { ...target, role: 'balancer', ...rule(), healthy, desired: everyone.length, serving, instances }
}

function judgeEndpoint(endpoint: Endpoint, balancerHealth: BalancerHealth): InstanceVerdict {
  const member = { ...endpoint, current: true, running: true, state: 'registered' }
  const balancerSignal = { balancer: balancerHealth.target, signal: balancerHealth.of(endpoint.key) }
  return judgeInstance(member, { checked: false }, balancerHealth.view.checked ? [balancerSignal] : [])
}

function everyBackendHasEnough(
  endpoints: readonly { endpoint: Endpoint; verdict: InstanceVerdict }[],
  minHealthy: MinHealthy,
): boolean {
  const backends = new Map<string | undefined, { size: number; healthy: number }>()
  for (const { endpoint, verdict } of endpoints) {
    const { size, healthy } = backends.get(endpoint.backend) ?? { size: 0, healthy: 0 }
    backends.set(endpoint.backend, { size: size + 1, healthy: healthy + Number(passes(verdict.status)) })
  }
  return [...backends.values()].every(({ size, healthy }) => healthy >= requiredCapacity(minHealthy, size))
}

function ruleOnEmpty({ view }: BalancerHealth, groups: readonly JudgedGroup[]): StatusAndReason {
  if (view.blindSpot) return { status: 'unverified', reason: view.blindSpot }
  if (groups.length > 0 && !view.hasUnmanaged) {
    if (groups.some((group) => group.view.whenEmpty !== 'intended'))
      return { status: view.checked ? 'healthy' : 'unverified', reason: 'its groups have scaled to zero' }
    return { status: view.checked ? 'healthy' : 'unverified', reason: 'its groups are empty by design' }
  }
  return view.idle === undefined
    ? converging('nothing is behind it')
    : { status: 'unverified', reason: view.idle }
}

function converging(reason: string): StatusAndReason {
  return { status: 'converging', reason }
}
