// Replies for the cluster `prod`, named by its state.
import type { Cluster } from '../../../src/clouds/gcp/types.js'

export const CLUSTER = 'projects/acme/locations/us-east1/clusters/prod'

export const steady: Cluster = {
  name: 'prod',
  status: 'RUNNING',
  nodePools: [{ name: 'apps', status: 'RUNNING' }],
}
export const upgrading: Cluster = { ...steady, status: 'RECONCILING' }
export const autopilot: Cluster = { ...steady, autopilot: { enabled: true } }
export const empty: Cluster = { name: 'prod', status: 'RUNNING' }
export const degraded: Cluster = {
  ...steady,
  status: 'DEGRADED',
  statusMessage: 'See the conditions.',
  conditions: [
    { message: 'The key is disabled.' },
    { message: 'The key is disabled.' },
    {},
    { message: 'Enable it.' },
  ],
}
