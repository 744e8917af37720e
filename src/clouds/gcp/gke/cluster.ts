import type { ServiceView } from '../../../health/view.js'
import type { Watcher } from '../../../health/watcher.js'
import type { Cluster } from '../api/types.js'
import { gkePage } from '../console.js'
import { parseGke, type GkeResource } from '../resource.js'
import type { Site } from '../site.js'
import { statusProblems } from './status.js'

/** A cluster's own status. It brings its node pools, less those that are being deleted. */
export function watchCluster(site: Site, resource: GkeResource): Watcher {
  return {
    target: { kind: 'gke-cluster', id: resource.path, name: resource.cluster, link: gkePage(resource) },

    async read(round) {
      const cluster = await site.client.cluster(round, resource)
      // Autopilot's pools come and go with the workload, and their groups cannot be read.
      const pools = cluster.autopilot?.enabled ? [] : (cluster.nodePools ?? [])
      return {
        relatives: pools
          .filter(({ status }) => status !== 'STOPPING')
          .flatMap(({ name }) => parseGke(`${resource.path}/nodePools/${name ?? ''}`) ?? [])
          .map((pool) => site.watch(pool)),
        judge: () => judgeCluster(cluster),
      }
    },
  }
}

function judgeCluster(cluster: Cluster): ServiceView {
  return {
    role: 'service',
    healthy: cluster.status === 'RUNNING',
    reason: `the cluster is ${cluster.status ?? 'in an unknown state'}`,
    problems: statusProblems('cluster', cluster.status, cluster),
  }
}
