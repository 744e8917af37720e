// The VMs and endpoints that Terraform's state puts behind load balancers, apart from managed groups.
import { nameOf, parseResource, pathOf } from '../../../clouds/gcp/resource.js'
import type { NetworkEndpoint } from '../../../clouds/gcp/types.js'
import type { StateResource } from '../../../core/state.js'
import { blocks, count, text } from '../attributes.js'
import { scopeOf } from './discovery.js'

/** A member as state lists it. `instance` is a VM's path. */
export interface ListedMember extends Pick<NetworkEndpoint, 'instance' | 'ipAddress' | 'fqdn' | 'port'> {
  /** The address of the resource that lists it. */
  listedBy: string
  /**
   * True for a pool's member that is not a VM in state. It may be a managed group's VM, which the provider
   * read back into the pool's list.
   */
  maybeManaged?: boolean
}

/** By the path of the unmanaged group, network endpoint group or target pool. */
export type ListedMembers = ReadonlyMap<string, readonly ListedMember[]>

type Entry = [owner: string, member: ListedMember]

const VM_TYPE = /^google_compute_instance(_from_template|_from_machine_image)?$/

export function listedMembers(
  resources: readonly StateResource[],
  resourcesBefore: readonly StateResource[],
): ListedMembers {
  const withMemberships = new Set(
    [...resources, ...resourcesBefore].flatMap(membership).map(([group]) => group),
  )
  const vms = new Set(resources.filter(({ type }) => VM_TYPE.test(type)).map(selfPath))
  const entries = resources.flatMap((resource) => [
    ...groupInstances(resource, withMemberships),
    ...membership(resource),
    ...networkEndpoints(resource),
    ...poolInstances(resource, vms),
  ])

  const byOwner = new Map<string, ListedMember[]>()
  for (const [owner, member] of entries) {
    const members = byOwner.get(owner) ?? []
    members.push(member)
    byOwner.set(owner, members)
  }
  return byOwner
}

/**
 * The VMs in an unmanaged group's `instances`. That list is ignored when the code leaves it out, or when
 * membership resources fill the group. State then holds the members as of the last refresh, and may still
 * name a VM that the apply has removed.
 */
function groupInstances(resource: StateResource, withMemberships: ReadonlySet<string>): Entry[] {
  if (resource.type !== 'google_compute_instance_group') return []
  const group = selfPath(resource)
  if (withMemberships.has(group) || resource.configured?.('instances') === 'no') return []
  return instancesOf(resource).map((vm) => [group, { instance: pathOf(vm), listedBy: resource.address }])
}

function membership({ type, address, values }: StateResource): Entry[] {
  if (type !== 'google_compute_instance_group_membership') return []
  const scope = scopeOf(values, 'zone')
  const group = `${scope}/instanceGroups/${nameOf(text(values, 'instance_group'))}`
  return [[group, { instance: vmPath(scope, text(values, 'instance')), listedBy: address }]]
}

function networkEndpoints({ type, address, values }: StateResource): Entry[] {
  const [matched, regional, several] = /^google_compute_(region_)?network_endpoint(s)?$/.exec(type) ?? []
  if (!matched) return []
  const scope = scopeOf(values, regional ? 'region' : 'zone')
  const name = nameOf(text(values, `${regional ?? ''}network_endpoint_group`))
  return (several ? blocks(values, 'network_endpoints') : [values]).map((endpoint) => [
    `${scope}/networkEndpointGroups/${name}`,
    {
      instance: vmPath(scope, text(endpoint, 'instance')),
      ipAddress: text(endpoint, 'ip_address'),
      fqdn: text(endpoint, 'fqdn'),
      port: count(endpoint, 'port'),
      listedBy: address,
    },
  ])
}

/** A pool keeps its members in state as `ZONE/NAME`. */
function poolInstances(resource: StateResource, vms: ReadonlySet<string>): Entry[] {
  if (resource.type !== 'google_compute_target_pool' || resource.configured?.('instances') === 'no') return []
  const pool = selfPath(resource)
  const project = parseResource(pool)?.project ?? ''
  return instancesOf(resource).map((vm) => {
    const instance = pathOf(vm.replace(/^([^/]+)\/([^/]+)$/, `projects/${project}/zones/$1/instances/$2`))
    return [pool, { instance, listedBy: resource.address, maybeManaged: !vms.has(instance) }]
  })
}

function instancesOf({ values }: StateResource): string[] {
  return Array.isArray(values.instances) ? values.instances.filter((vm) => typeof vm === 'string') : []
}

function selfPath({ values }: StateResource): string {
  return pathOf(text(values, 'self_link') ?? text(values, 'id'))
}

function vmPath(scope: string, nameOrLink: string | undefined): string | undefined {
  return nameOrLink && (parseResource(nameOrLink)?.path ?? `${scope}/instances/${nameOf(nameOrLink)}`)
}
