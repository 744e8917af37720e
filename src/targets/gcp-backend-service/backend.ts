import type { Endpoint, Row } from '../../health/view.js'
import type { Scope } from '../../health/watcher.js'
import type { Compute } from '../../clouds/gcp/compute.js'
import { unless } from '../../clouds/gcp/errors.js'
import type { HealthStatus, NetworkEndpoint } from '../../clouds/gcp/types.js'
import { vmEndpoint } from '../../clouds/gcp/console.js'
import { readManager } from '../shared/gcp/managed-group.js'
import { nameOf, parseResource, sibling, type Resource } from '../../clouds/gcp/resource.js'
import type { ListedMembers } from '../shared/gcp/listed-members.js'
import { missingFrom, withMissing, type MissingMember } from '../shared/gcp/missing-members.js'
import { addressOf, toRows } from '../shared/gcp/health-rows.js'

/** One backend of a backend service: a managed group, whose members its own target reads, or endpoints. */
export interface Backend {
  manager?: Resource
  endpoints: Endpoint[]
  rows: Row[]
  /** Serverless, Private Service Connect and global internet NEGs are never probed. */
  unprobed?: boolean
  /** The name of a backend of an unknown kind, or of a NEG outside Google Cloud that Envoy proxies probe. */
  unreported?: string
  missing?: MissingMember[]
}

export interface BackendContext {
  scope: Scope
  /** Absent when the service has no check. */
  health: (() => Promise<HealthStatus[]>) | undefined
  onEnvoy: boolean
  listed: ListedMembers
}

/** The result is absent when the backend is out of scope. */
export async function readBackend(
  compute: Compute,
  link: string,
  { scope, health, onEnvoy, listed }: BackendContext,
): Promise<Backend | undefined> {
  const group = parseResource(link)
  if (!group || !['instanceGroups', 'networkEndpointGroups'].includes(group.collection))
    return scope.whole ? { endpoints: [], rows: [], unreported: nameOf(link) || 'a backend' } : undefined
  const expected = listed.get(group.path) ?? []
  if (group.collection === 'networkEndpointGroups') {
    if (!scope.whole || !scope.includes(group.path)) return undefined
    if (!group.zone && !(group.region && health)) return { endpoints: [], rows: [], unprobed: true }
    const endpoints = await compute.networkEndpoints(group)
    const missing = missingFrom(group, expected, endpoints)
    if (onEnvoy && endpoints.some(({ instance }) => !instance))
      return { endpoints: [], rows: [], unreported: group.name, missing }
    return {
      ...withMissing(joinEndpoints(group, endpoints, (await health?.()) ?? []), missing, group.path),
      missing,
    }
  }

  const manager = sibling(group, 'instanceGroupManagers')
  if (!scope.includes(manager.path) || (scope.whole && !scope.includes(group.path))) return undefined
  const [managed, statuses] = await Promise.all([isManaged(compute, manager), health?.() ?? []])
  const rows = statuses.flatMap((status) => toRows(status))
  if (managed) return { manager, endpoints: [], rows }
  const members = await compute.round.once(group.path, () => compute.groupMembers(group))
  const missing = missingFrom(
    group,
    expected,
    members.map((instance) => ({ instance })),
  )
  const endpoints = members.map((vm) => ({ ...vmEndpoint(vm), backend: group.path }))
  return { ...withMissing({ endpoints, rows }, missing, group.path), missing }
}

/** A managed group has a manager of the same name. Only zonal groups can be unmanaged. */
async function isManaged(compute: Compute, manager: Resource): Promise<boolean> {
  return !manager.zone || Boolean(await unless('gone', readManager(compute, manager), () => undefined))
}

/** A VM may host many endpoints, such as pods. Each needs a row, and the VM counts once. */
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
