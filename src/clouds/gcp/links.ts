import { ReadError } from '../../health/watcher.js'
import { parseResource, type Resource } from './resource.js'

/** The resource that a link in a reply names. Skipping a link that does not parse would leave it ungated. */
export function linkedResource(link: string | null | undefined): Resource {
  const resource = parseResource(link)
  if (resource) return resource
  throw new ReadError('transient', `the reply links to "${link ?? ''}", which is not a Compute resource`)
}
