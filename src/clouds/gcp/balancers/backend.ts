import type { Endpoint, Row } from '../../../health/view.js'
import type { Scope } from '../../../health/watcher.js'
import type { Compute } from '../api/compute.js'
import { unless } from '../api/errors.js'
import type { HealthStatus, NetworkEndpoint } from '../api/types.js'
import { vmEndpoint } from '../console.js'
import { readManager } from '../mig/fleet.js'
import { nameOf, parseResource, sibling, type Resource } from '../resource.js'
import { keyOf, toRows } from './rows.js'

/** One backend of a backend service: a managed group, whose members its own target reads, or endpoints. */
export interface Backend {
  manager?: Resource
  endpoints: Endpoint[]
  rows: Row[]
  /** Serverless, Private Service Connect and global internet NEGs are never probed. */
  unprobed?: boolean
  /** The name of a NEG outside Google Cloud that Envoy proxies probe. No API has their results. */
  unreported?: string
}

/** `health` is absent when the service has no check. The result is absent when the backend is out of scope. */
export async function readBackend(
  compute: Compute,
  link: string,
  scope: Scope,
  health: (() => Promise<HealthStatus[]>) | undefined,
  onEnvoy: boolean,
): Promise<Backend | undefined> {
  const group = parseResource(link)
  if (!group) return undefined
  if (group.collection === 'networkEndpointGroups') {
    if (!scope.whole || !scope.includes(group.path)) return undefined
    if (!group.zone && !(group.region && health)) return { endpoints: [], rows: [], unprobed: true }
    const endpoints = await compute.networkEndpoints(group)
    if (onEnvoy && endpoints.some(({ instance }) => !instance))
      return { endpoints: [], rows: [], unreported: group.name }
    return joinEndpoints(group, endpoints, (await health?.()) ?? [])
  }

  const manager = sibling(group, 'instanceGroupManagers')
  if (!scope.includes(manager.path) || (scope.whole && !scope.includes(group.path))) return undefined
  const [managed, statuses] = await Promise.all([isManaged(compute, manager), health?.() ?? []])
  const rows = statuses.flatMap((status) => toRows(status))
  if (managed) return { manager, endpoints: [], rows }
  const members = await compute.round.once(group.path, () => compute.groupMembers(group))
  return { endpoints: members.map((vm) => ({ ...vmEndpoint(vm), backend: group.path })), rows }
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
  const rows = endpoints.flatMap(({ instance, ipAddress, fqdn, port }): Row[] => {
    const address = keyOf({ ipAddress: ipAddress ?? fqdn, port })
    const vm = instance && `projects/${neg.project}/zones/${neg.zone ?? ''}/instances/${nameOf(instance)}`
    const host = vm ? vmEndpoint(vm) : { key: address, name: address }
    hosts.set(host.key, { ...host, backend: neg.path })

    const own = (byHost.get(vm ? host.name : '') ?? []).filter(
      (status) => (!ipAddress || status.ipAddress === ipAddress) && (!port || status.port === port),
    )
    if (own.length > 0) return own.flatMap((status) => toRows(status, host.key))
    return [{ key: host.key, health: 'pending', state: 'not listed', reason: `${address} is not listed yet` }]
  })
  return { endpoints: [...hosts.values()], rows }
}
