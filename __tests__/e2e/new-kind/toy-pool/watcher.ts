import { ReadError } from '../../health/watcher.js'
import type { KindWatcher } from '../kind.js'
import { judgePool, type AppliedPool, type Toy } from './judge.js'

export function watchPool(address: string, pool: AppliedPool): KindWatcher {
  return {
    target: { id: pool.url, name: pool.name, address },
    async read(round) {
      const toys = await round.request(pool.url, async (signal) => {
        const response = await fetch(pool.url, { signal })
        if (!response.ok) throw new ReadError('transient', `the toy API answered ${response.status}`)
        return (await response.json()) as Toy[]
      })
      return { linked: [], judge: () => judgePool(pool, toys) }
    },
  }
}
