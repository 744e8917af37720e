// Turns the API's replies about one backend of a backend service into endpoints and health rows.
import { vmEndpoint } from '../../clouds/gcp/console.js'
import { nameOf, type Resource } from '../../clouds/gcp/resource.js'
import type { BackendService, HealthStatus, NetworkEndpoint } from '../../clouds/gcp/types.js'
import type { Endpoint, Row } from '../../health/view.js'
import { addressOf, decidingStates, toRows } from '../shared/gcp/health-rows.js'
import type { ListedMembers } from '../shared/gcp/listed-members.js'
import { missingFrom, withMissing, type MissingMember } from '../shared/gcp/missing-members.js'

/** What the watcher read of one backend. A NEG is a network endpoint group. */
export type BackendSnapshot =
  | { type: 'managed-group'; manager: Resource; statuses: HealthStatus[] }
  | { type: 'unmanaged-group'; group: Resource; members: string[]; statuses: HealthStatus[] }
  | { type: 'neg'; group: Resource; endpoints: NetworkEndpoint[]; statuses: HealthStatus[] }
  /** Google never probes serverless, Private Service Connect or global internet NEGs. */
  | { type: 'unprobed-neg' }
  | { type: 'unknown'; link: string }

export interface Backend {
  /** Set for a managed group. It has no endpoints here, because the group's own target lists its members. */
  manager?: Resource
  endpoints: Endpoint[]
  rows: Row[]
  unprobed?: boolean
  /** The backend's name, when the API does not report its health. */
  unreported?: string
  missing?: MissingMember[]
}

export function judgeBackend(
  backend: BackendSnapshot,
  service: BackendService,
  listed: ListedMembers,
): Backend {
  if (backend.type === 'unknown')
    return { endpoints: [], rows: [], unreported: nameOf(backend.link) || 'a backend' }
  if (backend.type === 'unprobed-neg') return { endpoints: [], rows: [], unprobed: true }

  const statuses = backend.statuses.map((status) => decidingStates(service, status))
  const rowsByVm = (): Row[] => statuses.flatMap((status) => toRows(status))
  if (backend.type === 'managed-group') return { manager: backend.manager, endpoints: [], rows: rowsByVm() }

  const { group } = backend
  const live = backend.type === 'neg' ? backend.endpoints : backend.members.map((instance) => ({ instance }))
  const missing = missingFrom(group, listed.get(group.path) ?? [], live)
  if (backend.type === 'unmanaged-group') {
    const endpoints = backend.members.map((vm) => ({ ...vmEndpoint(vm), backend: group.path }))
    return { ...withMissing({ endpoints, rows: rowsByVm() }, missing, group.path), missing }
  }
  if (isHealthUnreported(service, live)) return { endpoints: [], rows: [], unreported: group.name, missing }
  return { ...withMissing(joinEndpoints(group, live, statuses), missing, group.path), missing }
}

/** The API does not report the health of endpoints outside Google Cloud when Envoy proxies probe them. */
export function isHealthUnreported(service: BackendService, endpoints: readonly NetworkEndpoint[]): boolean {
  return isProbedByEnvoy(service) && endpoints.some(({ instance }) => !instance)
}

/** A global external load balancer is probed by Google's own systems, even with the scheme EXTERNAL_MANAGED. */
function isProbedByEnvoy({ loadBalancingScheme: scheme, region }: BackendService): boolean {
  return /^INTERNAL_(SELF_)?MANAGED$/.test(scheme ?? '') || (scheme === 'EXTERNAL_MANAGED' && Boolean(region))
}

/**
 * Matches a NEG's endpoints with their health. A VM may host many endpoints, such as pods: each of them gets
 * a row, and the VM counts as one instance.
 */
function joinEndpoints(neg: Resource, endpoints: NetworkEndpoint[], statuses: HealthStatus[]): Backend {
  const byHost = new Map<string, HealthStatus[]>()
  for (const status of statuses) {
    const host = status.instance ? nameOf(status.instance) : ''
    byHost.set(host, [...(byHost.get(host) ?? []), status])
  }

  const hosts = new Map<string, Endpoint>()
  const rows = endpoints.flatMap((endpoint): Row[] => {
    const { instance } = endpoint
    const address = addressOf(endpoint)
    const vm = instance && `projects/${neg.project}/zones/${neg.zone ?? ''}/instances/${nameOf(instance)}`
    const host = vm ? vmEndpoint(vm) : { key: address, name: address }
    hosts.set(host.key, { ...host, backend: neg.path })

    const own = (byHost.get(vm ? host.name : '') ?? []).filter((status) => describes(status, endpoint))
    if (own.length > 0) return own.flatMap((status) => toRows(status, host.key))
    return [{ key: host.key, health: 'pending', state: 'not listed', reason: `${address} is not listed yet` }]
  })
  return { endpoints: [...hosts.values()], rows }
}

function describes(status: HealthStatus, { ipAddress, ipv6Address, port }: NetworkEndpoint): boolean {
  if (port && status.port !== port) return false
  if (ipv6Address && [status.ipv6Address, status.ipAddress].includes(ipv6Address)) return true
  return ipAddress ? status.ipAddress === ipAddress : !ipv6Address
}
