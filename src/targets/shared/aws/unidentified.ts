import type { ServiceView } from '../../../health/view.js'
import type { KindWatcher } from '../../kind.js'

/**
 * A watcher for a resource whose state lacks what is needed to read it. The run's result is then `unverified`
 * at best.
 */
export function unidentified(address: string, lacking: string): KindWatcher {
  const message = `${address} is not checked, because state does not give ${lacking}.`
  const fix = "Refresh the state, or name the target's ARN in health-targets and exclude this address."
  const view: ServiceView = {
    role: 'service',
    healthy: true,
    reason: message,
    problems: [{ code: 'unidentified-target', message, fix, unverified: true }],
  }
  return {
    target: { id: address, name: address, address },
    read: () => Promise.resolve({ linked: [], judge: () => view }),
  }
}
