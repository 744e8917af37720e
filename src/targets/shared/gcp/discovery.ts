// How the kinds on Google Cloud read their ids, in state and in `health-targets`. It imports no SDK.
import { parseGke, parseResource, type Resource } from '../../../clouds/gcp/resource.js'
import { invalidInput } from '../../../core/failure.js'
import type { StateResource } from '../../../core/state.js'
import type { Discovered, Kind, KindWatcher } from '../../kind.js'
import { text } from '../attributes.js'

export const ID_DESCRIPTION = 'a self link or projects/PROJECT_ID/… id'

/** The ids of one Compute collection. A typed id with a project's number is refused, since it would not match the API's links. */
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

/** A Compute id may hold the project's number, so its self link, which the API wrote, is preferred. */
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
