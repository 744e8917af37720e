import type { Cluster, NodePool } from '../../clouds/gcp/types.js'
import type { ServiceView } from '../../health/view.js'
import { isAutopilot, judgeStatus } from '../shared/gcp/gke-status.js'

/** Judges the cluster's own status. Its node pools are targets of their own. */
export function judgeCluster(cluster: Cluster): ServiceView {
  return judgeStatus('cluster', cluster)
}

/** The node pools that are watched along with the cluster: all but Autopilot's and those being deleted. */
export function poolsToWatch(cluster: Cluster): NodePool[] {
  return (cluster.nodePools ?? []).filter((pool) => pool.status !== 'STOPPING' && !isAutopilot(cluster, pool))
}
