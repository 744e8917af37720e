// Snapshots of the backend service `front`, named by its state.
import type { BackendService, HealthStatus, NetworkEndpoint } from '../../../src/clouds/gcp/types.js'
import type { BackendSnapshot } from '../../../src/targets/gcp-backend-service/backend.js'
import type { BackendServiceSnapshot } from '../../../src/targets/gcp-backend-service/judge.js'
import type { ListedMember } from '../../../src/targets/shared/gcp/listed-members.js'
import { check, CHECK, GROUP, health, link, resource, vmPath, ZONE } from '../gcp/fixtures.js'

export const INSTANCE_GROUP = `${ZONE}/instanceGroups/web`
export const NEG = `${ZONE}/networkEndpointGroups/pods`

export const managed = (...statuses: HealthStatus[]): BackendSnapshot => ({
  type: 'managed-group',
  manager: resource(GROUP),
  statuses,
})
export const unmanaged = (members: string[], ...statuses: HealthStatus[]): BackendSnapshot => ({
  type: 'unmanaged-group',
  group: resource(INSTANCE_GROUP),
  members: members.map((name) => link(vmPath(name))),
  statuses,
})
export const neg = (endpoints: NetworkEndpoint[], ...statuses: HealthStatus[]): BackendSnapshot => ({
  type: 'neg',
  group: resource(NEG),
  endpoints,
  statuses,
})

export function service(backends: BackendSnapshot[], fields: BackendService = {}): BackendServiceSnapshot {
  return {
    service: {
      name: 'front',
      backends: [{ group: link(INSTANCE_GROUP) }],
      healthChecks: [link(CHECK)],
      ...fields,
    },
    check,
    backends,
    listedMembers: new Map(),
    whole: true,
  }
}

/** The snapshot, with these members of one backend in Terraform's state. */
export function withListed(
  snapshot: BackendServiceSnapshot,
  owner: string,
  ...members: Partial<ListedMember>[]
) {
  return {
    ...snapshot,
    listedMembers: new Map([[owner, members.map((member) => ({ listedBy: 'x.members', ...member }))]]),
  }
}

export const steady = service([managed(health('a', 'HEALTHY'))])
export const failing = service([managed(health('a', 'HEALTHY'), health('b', 'UNHEALTHY'))])
export const empty = service([], { backends: undefined })
export const drained = service([], {
  backends: [
    { group: link(INSTANCE_GROUP), capacityScaler: 0 },
    { group: link(NEG), failover: true },
  ],
})
export const serverless = { ...service([{ type: 'unprobed-neg' }]), check: undefined }
export const lostMember = withListed(
  service([unmanaged(['a'], health('a', 'HEALTHY'))]),
  INSTANCE_GROUP,
  { instance: vmPath('a') },
  { instance: vmPath('b') },
)
