import type { GcpClient } from '../../clouds/gcp/client.js'
import { ReadError } from '../../health/watcher.js'
import { gkePage } from '../../clouds/gcp/console.js'
import { parseGke, type GkeResource } from '../../clouds/gcp/resource.js'
import type { KindWatcher } from '../kind.js'
import { isAutopilot, judgeStatus } from '../shared/gcp/gke-status.js'

/** A cluster's own status. It brings its node pools, less Autopilot's and those that are being deleted. */
export function watchCluster(client: GcpClient, resource: GkeResource): KindWatcher {
  return {
    target: { id: resource.path, name: resource.cluster, link: gkePage(resource) },

    async read(round) {
      const cluster = await client.cluster(round, resource)
      return {
        linked: (cluster.nodePools ?? [])
          .filter((pool) => pool.status !== 'STOPPING' && !isAutopilot(cluster, pool))
          .map(({ name }) => poolOf(resource, name).path),
        judge: () => judgeStatus('cluster', cluster),
      }
    },
  }
}

function poolOf(cluster: GkeResource, name: string | null | undefined): GkeResource {
  const pool = parseGke(`${cluster.path}/nodePools/${name ?? ''}`)
  if (pool) return pool
  throw new ReadError('transient', `the reply lists a node pool named "${name ?? ''}"`)
}
