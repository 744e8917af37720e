// Snapshots of the node pool `apps`, named by its state. It has two groups of one node.
import type { ManagedInstance, Manager, NodePool } from '../../../src/clouds/gcp/types.js'
import type { NodePoolSnapshot } from '../../../src/targets/gke-node-pool/judge.js'
import { failedLaunch, manager, vm } from '../gcp/fixtures.js'

export const group = (instances: ManagedInstance[], fields: Manager = {}) => ({
  manager: manager({ targetSize: 1, ...fields }),
  instances,
})

export function pool(fields: NodePool = {}, second = group([vm('b')])): NodePoolSnapshot {
  return {
    cluster: {},
    pool: { name: 'apps', status: 'RUNNING', ...fields },
    groups: [group([vm('a')]), second],
  }
}

export const steady = pool()
export const rolling = pool({ status: 'RECONCILING' })
export const blueGreen = (phase: string) => pool({ updateInfo: { blueGreenInfo: { phase } } })
export const failed = pool({
  status: 'RUNNING_WITH_ERROR',
  conditions: [{ message: 'Nodes did not register.' }],
})
export const outOfQuota = pool(
  {},
  group([failedLaunch('b', 'QUOTA_EXCEEDED', 'No CPUs left')], { status: { isStable: false } }),
)
export const empty = { ...steady, groups: [group([], { targetSize: 0 })] }
export const withoutGroups = { ...steady, groups: [] }
export const autopilot = { ...withoutGroups, cluster: { autopilot: { enabled: true } } }
