// Finds the load balancers in front of a group, and the groups behind a target pool. Both need a listing of
// the whole project, which is read once.
import type { Aggregated } from '../../../clouds/gcp/aggregated.js'
import type { Compute } from '../../../clouds/gcp/compute.js'
import { withoutPermission } from '../../../clouds/gcp/errors.js'
import { linkedResource, nameOf, pathOf, sibling, type Resource } from '../../../clouds/gcp/resource.js'
import type { Manager } from '../../../clouds/gcp/types.js'
import { listSome } from '../../../core/words.js'
import { ReadError } from '../../../health/watcher.js'

/** A listing of the resources that may link to others. */
interface Search<T> {
  what: string
  list(): Promise<Aggregated<T>>
  linksOf(item: T): readonly (string | null | undefined)[]
  /** Whether a linked resource can be in this location: `global`, a region or a zone. */
  canBeIn(location: string): boolean
}

/**
 * A group's target pools, and the backend services in its project that list it, which may be another stack's.
 */
export async function balancersOf(compute: Compute, group: Resource, manager: Manager): Promise<Resource[]> {
  const region = group.region ?? regionOf(group.zone ?? '')
  const services = await linkingTo(compute, sibling(group, 'instanceGroups'), {
    what: `${group.project}'s backend services`,
    list: () => compute.allBackendServices(group.project),
    linksOf: ({ backends }) => (backends ?? []).map((backend) => backend.group),
    canBeIn: (location) => location === 'global' || location === region,
  })
  return [...(manager.targetPools ?? []).map(linkedResource), ...(services ?? [])]
}

/** The managed groups that put their VMs in this pool, or undefined when the listing is denied. */
export function groupsOf(compute: Compute, pool: Resource): Promise<Resource[] | undefined> {
  return linkingTo(compute, pool, {
    what: `${pool.project}'s instance groups`,
    list: () => compute.allManagers(pool.project),
    linksOf: ({ targetPools }) => targetPools ?? [],
    canBeIn: (location) => regionOf(location) === pool.region,
  })
}

/**
 * Finds the resources that link to `subject`. If the listing could not reach a location where one of them can
 * be, the read fails, and the next round lists again.
 */
function linkingTo<T extends { selfLink?: string | null }>(
  compute: Compute,
  subject: Resource,
  search: Search<T>,
): Promise<Resource[] | undefined> {
  const { round } = compute
  return round.remember(`${search.what} of ${subject.path}`, async () => {
    const listing = await round.once(search.what, () => readListing(compute, search))
    if (!listing) return undefined
    const missing = listing.unreachable.filter((scope) => search.canBeIn(nameOf(scope)))
    if (missing.length > 0)
      throw new ReadError('transient', `the listing of ${search.what} could not reach ${listSome(missing)}`)
    return listing.items
      .filter((item) => search.linksOf(item).some((link) => pathOf(link) === subject.path))
      .map(({ selfLink }) => linkedResource(selfLink))
  })
}

async function readListing<T>({ round }: Compute, search: Search<T>): Promise<Aggregated<T> | undefined> {
  const listing = await withoutPermission(search.list(), ({ message }) => {
    round.warn(`Could not list ${search.what}, so those outside this stack are not gated: ${message}`)
    return undefined
  })
  if (listing?.unreachable.length)
    round.warn(`The listing of ${search.what} could not reach ${listSome(listing.unreachable)}.`)
  return listing
}

function regionOf(location: string): string {
  return location.replace(/-[a-z]$/, '')
}
