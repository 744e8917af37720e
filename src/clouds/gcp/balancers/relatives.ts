// Who stands in front of a group, and behind a pool. The project-wide listings are read once.
import type { Compute } from '../api/compute.js'
import { unless } from '../api/errors.js'
import type { Manager } from '../api/types.js'
import { parseResource, pathOf, sibling, type Resource } from '../resource.js'

type Links = readonly (string | null | undefined)[]

/** Its target pools, and the backend services in its project that list it: often another stack's. */
export async function balancersOf(compute: Compute, group: Resource, manager: Manager): Promise<Resource[]> {
  const services = await index(compute, `${group.project}'s backend services`, async () =>
    (await compute.allBackendServices(group.project)).map(({ selfLink, backends }) => ({
      selfLink,
      links: (backends ?? []).map((backend) => backend.group),
    })),
  )
  const pools = (manager.targetPools ?? []).flatMap((pool) => parseResource(pool) ?? [])
  return [...pools, ...(services.get(sibling(group, 'instanceGroups').path) ?? [])]
}

export async function groupsOf(compute: Compute, pool: Resource): Promise<Resource[]> {
  const groups = await index(compute, `${pool.project}'s instance groups`, async () =>
    (await compute.allManagers(pool.project)).map(({ selfLink, targetPools }) => ({
      selfLink,
      links: targetPools ?? [],
    })),
  )
  return groups.get(pool.path) ?? []
}

/** The listed resources, by each path that they link to. */
function index(
  compute: Compute,
  what: string,
  list: () => Promise<{ selfLink: string | null | undefined; links: Links }[]>,
): Promise<Map<string, Resource[]>> {
  return compute.round.remember(what, async () => {
    const listed = await unless('denied', list(), ({ message }) => {
      compute.round.warn(`Could not list ${what}, so those outside this stack are not gated: ${message}`)
      return []
    })
    const byLink = new Map<string, Resource[]>()
    for (const { selfLink, links } of listed) {
      const resource = parseResource(selfLink)
      if (!resource) continue
      for (const path of links.map(pathOf)) byLink.set(path, [...(byLink.get(path) ?? []), resource])
    }
    return byLink
  })
}
