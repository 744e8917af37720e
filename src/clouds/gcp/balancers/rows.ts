import type { Row } from '../../../health/view.js'
import type { HealthStatus } from '../api/types.js'
import { pathOf } from '../resource.js'

/** Endpoints outside Google Cloud have an address and no VM. */
export function keyOf({
  instance,
  ipAddress,
  port,
}: Pick<HealthStatus, 'instance' | 'ipAddress' | 'port'>): string {
  return instance ? pathOf(instance) : `${ipAddress ?? ''}:${port ?? ''}`
}

/** A backend that is probed over both IP versions has a state for each. */
export function toRows(status: HealthStatus, key = keyOf(status)): Row[] {
  const states = [status.healthState, status.ipv6HealthState].filter((state) => typeof state === 'string')
  return (states.length > 0 ? states : ['UNKNOWN']).map((state) => {
    if (state === 'HEALTHY') return { key, state, health: 'healthy' }
    if (state === 'UNHEALTHY') return { key, state, health: 'sick', reason: 'health check fails' }
    return { key, state, health: 'pending', reason: `has the health state ${state}` }
  })
}
