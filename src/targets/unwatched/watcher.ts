import type { KindWatcher } from '../kind.js'
import { judgeUnwatched } from './judge.js'

/** A watcher that sends no request, and gives the same verdict in every round. */
export function constantWatcher(address: string, what: string): KindWatcher {
  return {
    target: { id: address, name: address, address },
    read: () => Promise.resolve({ linked: [], judge: () => judgeUnwatched(address, what) }),
  }
}
