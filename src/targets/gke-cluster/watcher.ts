import type { GcpClient } from '../../clouds/gcp/client.js'
import { gkePage } from '../../clouds/gcp/console.js'
import { parseGke, type GkeResource } from '../../clouds/gcp/resource.js'
import { ReadError } from '../../health/watcher.js'
import type { KindWatcher } from '../kind.js'
import { judgeCluster, poolsToWatch } from './judge.js'

export function watchCluster(client: GcpClient, resource: GkeResource): KindWatcher {
  return {
    target: { id: resource.path, name: resource.cluster, link: gkePage(resource) },

    async read(round) {
      const cluster = await client.cluster(round, resource)
      return {
        linked: poolsToWatch(cluster).map(({ name }) => poolOf(resource, name).path),
        judge: () => judgeCluster(cluster),
      }
    },
  }
}

function poolOf(cluster: GkeResource, name: string | null | undefined): GkeResource {
  const pool = parseGke(`${cluster.path}/nodePools/${name ?? ''}`)
  if (pool) return pool
  throw new ReadError('transient', `the reply lists a node pool named "${name ?? ''}"`)
}
