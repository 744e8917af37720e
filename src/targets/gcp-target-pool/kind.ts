import type { Kind } from '../kind.js'
import { computeIds } from '../shared/gcp/discovery.js'

export const gcpTargetPool: Kind = {
  id: 'gcp-target-pool',
  title: 'target pool',
  role: 'balancer',
  resourceTypes: /^google_compute_target_pool$/,
  ids: computeIds('targetPools', ({ region }) => region !== undefined),
  load: () => import('./discover.js'),
}
