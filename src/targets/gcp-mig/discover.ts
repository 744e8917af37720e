import { invalidInput } from '../../core/failure.js'
import type { StateResource } from '../../core/state.js'
import type { Watcher } from '../../health/watcher.js'
import { text } from '../shared/attributes.js'
import type { Discover } from '../../clouds/cloud.js'
import { GcpClient } from '../../clouds/gcp/client.js'
import { watchBackendService } from '../gcp-backend-service/watcher.js'
import { watchTargetPool } from '../gcp-target-pool/watcher.js'
import { watchCluster } from '../gke-cluster/watcher.js'
import { watchNodePool } from '../gke-node-pool/watcher.js'
import { watchGroup } from './watcher.js'
import { parseGke, parseResource, type GkeResource, type Resource } from '../../clouds/gcp/resource.js'
import type { Site } from '../shared/gcp/client.js'
import {
  appliedGroup,
  autoscaledMinimums,
  groupsWithInstanceConfigs,
  type AppliedGroup,
} from './state.js'
import { listedMembers } from '../shared/gcp/listed-members.js'
import { templatesIn } from './state-templates.js'

const TYPES = new Set([
  'google_compute_instance_group_manager',
  'google_compute_region_instance_group_manager',
  'google_compute_backend_service',
  'google_compute_region_backend_service',
  'google_compute_target_pool',
  'google_container_cluster',
  'google_container_node_pool',
])

function watch(site: Site, resource: Resource | GkeResource, applied?: AppliedGroup): Watcher {
  if ('cluster' in resource)
    return resource.pool ? watchNodePool(site, resource) : watchCluster(site, resource)
  if (resource.collection === 'backendServices') return watchBackendService(site, resource)
  if (resource.collection === 'targetPools') return watchTargetPool(site, resource)
  return watchGroup(site, resource, applied)
}

function parse(link: string): Resource | GkeResource | undefined {
  return parseGke(link) ?? parseResource(link)
}

/** A Compute self link is the API's own spelling, where an id may hold the project's number. */
function locate({ address, values }: StateResource): Resource | GkeResource {
  const id = text(values, 'id') ?? ''
  const resource = parseGke(id) ?? parseResource(text(values, 'self_link')) ?? parseResource(id)
  if (resource) return resource
  throw invalidInput('state', `${address} has the id "${id}", which is not a projects/… path.`, UPGRADE)
}

const UPGRADE = 'Refresh the state with a current google provider.'

export const discoverGcp: Discover = ({ resources, resourcesBefore = [], targets, identities, env }) => {
  const site: Site = {
    client: new GcpClient(env, identities[0]),
    listedMembers: listedMembers(resources, resourcesBefore),
    templates: templatesIn(resources),
    watch: (resource) => watch(site, resource),
  }
  const minimums = autoscaledMinimums(resources)
  const stateful = groupsWithInstanceConfigs([...resources, ...resourcesBefore])
  const inState = resources
    .filter(({ type }) => TYPES.has(type))
    .map((entry) => {
      const resource = locate(entry)
      const watcher = watch(
        site,
        resource,
        appliedGroup(entry, minimums.get(resource.path), stateful.has(resource.path)),
      )
      return { ...watcher, target: { ...watcher.target, address: entry.address } }
    })
  return [...inState, ...targets.flatMap((target) => parse(target) ?? []).map((named) => site.watch(named))]
}
