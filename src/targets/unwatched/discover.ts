import type { ServiceView } from '../../health/view.js'
import type { Discover, KindWatcher } from '../kind.js'
import { describeRollout } from './types.js'

/** One target for each such resource. It is always `unverified`, so the run cannot end `healthy`. */
export const discover: Discover = (resources) => ({
  found: resources.flatMap((resource) => {
    const what = describeRollout(resource)
    return what === undefined ? [] : unwatched(resource.address, what)
  }),
})

function unwatched(address: string, what: string): KindWatcher {
  const view: ServiceView = {
    role: 'service',
    healthy: true,
    isConstant: true,
    reason: 'not gated',
    problems: [
      {
        code: 'not-gated',
        message: `${address} is ${what}, which rolls out by itself and which the gate does not watch`,
        fix: 'Check its rollout by other means.',
        unverified: true,
      },
    ],
  }
  return {
    target: { id: address, name: address, address },
    read: () => Promise.resolve({ linked: [], judge: () => view }),
  }
}
