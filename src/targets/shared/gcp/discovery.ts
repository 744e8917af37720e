// How the kinds on Google Cloud read their ids, in state and in `health-targets`. It imports no SDK.
import { nameOf, parseGke, parseResource, type Resource } from '../../../clouds/gcp/resource.js'
import { invalidInput } from '../../../core/failure.js'
import type { StateResource } from '../../../core/state.js'
import type { Discovered, Kind, KindWatcher } from '../../kind.js'
import { text, type Attributes } from '../attributes.js'

export const ID_DESCRIPTION = 'a self link or projects/PROJECT_ID/… id'

/**
 * Matches the ids of one Compute collection. An id that a user types with a project number is refused,
 * because the API's links hold the project's id and would never match it.
 */
export function computeIds(collection: string, isPlaced: (resource: Resource) => boolean): Kind['ids'] {
  return {
    description: ID_DESCRIPTION,
    matches(id, origin) {
      const resource = parseResource(id)
      if (resource?.collection !== collection) return false
      return origin === 'link' || (isPlaced(resource) && !/^\d+$/.test(resource.project))
    },
  }
}

interface Search<R> {
  parse: (link: string) => R | undefined
  /** `inState` is absent for a target that is only named or linked. */
  watch: (resource: R, inState?: StateResource) => KindWatcher
}

export function discoverOnGcp<R>(
  resources: readonly StateResource[],
  { parse, watch }: Search<R>,
): Discovered {
  const found = resources.map((inState) => {
    const watcher = watch(locate(inState, parse), inState)
    return { ...watcher, target: { ...watcher.target, address: inState.address } }
  })
  const byId = (id: string): KindWatcher => {
    const resource = parse(id)
    if (!resource) throw new Error(`${id} is not an id of this kind.`)
    return watch(resource)
  }
  return { found, byId }
}

/**
 * Finds the cloud resource for a resource in state. The self link is preferred, because the API wrote it,
 * while a Compute id may hold the project's number.
 */
function locate<R>({ address, values }: StateResource, parse: Search<R>['parse']): R {
  const id = text(values, 'id') ?? ''
  const link = text(values, 'self_link') ?? ''
  const resource = parse(!parseGke(id) && parseResource(link) ? link : id)
  if (resource) return resource
  throw invalidInput(
    'state',
    `${address} has the id "${id}", which is not a projects/… path.`,
    'Refresh the state with a current google provider.',
  )
}

/**
 * The `projects/P/zones/Z` or `projects/P/regions/R` of a resource that has no self link. State leaves the
 * project or location null when it came from the provider's defaults. It is then taken from the resource's
 * id, which starts with `PROJECT/LOCATION`.
 */
export function scopeOf(values: Attributes, location: 'zone' | 'region'): string {
  const [project = '', place] = text(values, 'id')?.split('/') ?? []
  return `projects/${text(values, 'project') ?? project}/${location}s/${nameOf(text(values, location) ?? place)}`
}
