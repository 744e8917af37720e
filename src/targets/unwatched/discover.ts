import type { Discover } from '../kind.js'
import { describeRollout } from './types.js'
import { constantWatcher } from './watcher.js'

/** Makes a target of each resource that rolls out by itself and that the gate cannot read. */
export const discover: Discover = (resources) => ({
  found: resources.flatMap((resource) => {
    const what = describeRollout(resource)
    return what === undefined ? [] : constantWatcher(resource.address, what)
  }),
})
