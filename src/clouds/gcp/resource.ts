// Compute and GKE name one thing in many ways. Everything here compares by its `projects/…` path.

/** A Compute resource. */
export interface Resource {
  path: string
  project: string
  zone?: string
  region?: string
  collection: string
  name: string
}

/** A GKE cluster, or one of its node pools. */
export interface GkeResource {
  path: string
  project: string
  location: string
  cluster: string
  pool?: string
}

const COMPUTE = /^projects\/([\w.:-]+)\/(?:global|zones\/([\w-]+)|regions\/([\w-]+))\/(\w+)\/([\w-]+)$/
const GKE =
  /^projects\/([\w.:-]+)\/(?:locations|zones)\/([\w-]+)\/clusters\/([\w-]+)(?:\/nodePools\/([\w-]+))?$/

/** Drops the host, the API version and any `?uniqueId`. */
export function pathOf(link: string | null | undefined): string {
  return /(?:^|\/)(projects\/[^?#]*[^?#/])/.exec(link ?? '')?.[1] ?? link ?? ''
}

export function nameOf(link: string | null | undefined): string {
  const path = pathOf(link)
  return path.slice(path.lastIndexOf('/') + 1)
}

export function parseResource(link: string | null | undefined): Resource | undefined {
  const [path, project, zone, region, collection, name] = COMPUTE.exec(pathOf(link)) ?? []
  return path && project && collection && name ? { path, project, zone, region, collection, name } : undefined
}

export function parseGke(link: string): GkeResource | undefined {
  const [, project, location, cluster, pool] = GKE.exec(pathOf(link)) ?? []
  if (!project || !location || !cluster) return undefined
  const path = `projects/${project}/locations/${location}/clusters/${cluster}${pool ? `/nodePools/${pool}` : ''}`
  return { path, project, location, cluster, pool }
}

/** A group and its manager share a location and a name. */
export function sibling(
  resource: Resource,
  collection: 'instanceGroups' | 'instanceGroupManagers',
): Resource {
  return { ...resource, collection, path: resource.path.replace(/\w+(?=\/[^/]+$)/, collection) }
}
