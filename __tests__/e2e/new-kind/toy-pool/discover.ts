import { member } from '../../core/json.js'
import type { Discover } from '../kind.js'
import type { AppliedPool } from './judge.js'
import { watchPool } from './watcher.js'

export const discover: Discover = (resources) => ({
  found: resources.map(({ address, values: { input } }) =>
    // A state file wraps an attribute of dynamic type as `{ value, type }`. The state inside a plan does not.
    watchPool(address, (member(input, 'value') ?? input) as AppliedPool),
  ),
})
