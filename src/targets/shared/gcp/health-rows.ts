import { pathOf } from '../../../clouds/gcp/resource.js'
import type { BackendService, HealthStatus, NetworkEndpoint } from '../../../clouds/gcp/types.js'
import type { Row } from '../../../health/view.js'

/** An endpoint's `ADDRESS:PORT`. It names the endpoints outside Google Cloud, which have no VM. */
export function addressOf({ ipAddress, ipv6Address, fqdn, port }: NetworkEndpoint): string {
  return `${ipAddress ?? ipv6Address ?? fqdn ?? ''}:${port ?? ''}`
}

/**
 * Keeps only the health states that decide whether a backend gets traffic. A backend that is probed over both
 * IPv4 and IPv6 has a state for each.
 */
export function decidingStates(
  { ipAddressSelectionPolicy: policy }: BackendService,
  status: HealthStatus,
): HealthStatus {
  const { healthState, ipv6HealthState } = status
  if (policy === 'IPV6_ONLY' && ipv6HealthState) return { ...status, healthState: undefined }
  if (policy === 'PREFER_IPV6' && [healthState, ipv6HealthState].includes('HEALTHY'))
    return { ...status, healthState: 'HEALTHY', ipv6HealthState: undefined }
  return status
}

export function toRows(status: HealthStatus, key = pathOf(status.instance)): Row[] {
  const states = [status.healthState, status.ipv6HealthState].filter((state) => typeof state === 'string')
  return (states.length > 0 ? states : ['UNKNOWN']).map((state) => {
    if (state === 'HEALTHY') return { key, state, health: 'healthy' }
    if (state === 'UNHEALTHY') return { key, state, health: 'sick', reason: 'health check fails' }
    return { key, state, health: 'pending', reason: `has the health state ${state}` }
  })
}
