import { expect, test } from '@jest/globals'
import type { Cluster } from '../../../src/clouds/gcp/types.js'
import { judgeCluster, poolsToWatch } from '../../../src/targets/gke-cluster/judge.js'
import { showProblem } from '../gcp/fixtures.js'
import { autopilot, degraded, empty, steady, upgrading } from './fixtures.js'

const UNVERIFIED =
  'workloads-unseen (unverified): The cluster is RUNNING, which does not show that its workloads serve'

test.each<[string, Cluster, boolean, string, string[]]>([
  ['steady', steady, true, 'the cluster is RUNNING', []],
  ['upgrading', upgrading, false, 'the cluster is RECONCILING', []],
  ['no status', {}, false, 'the cluster is in an unknown state', []],
  [
    'degraded',
    degraded,
    false,
    'the cluster is DEGRADED',
    ['The cluster is DEGRADED: The key is disabled. Enable it.'],
  ],
  [
    'failed',
    { status: 'ERROR', statusMessage: 'No addresses left.' },
    false,
    'the cluster is ERROR',
    ['The cluster is ERROR: No addresses left.'],
  ],
  ['being deleted', { status: 'STOPPING' }, false, 'the cluster is STOPPING', ['The cluster is STOPPING']],
])('%s', (_name, cluster, healthy, reason, failures) => {
  const view = judgeCluster(cluster)
  expect({ ...view, problems: view.problems.map(showProblem) }).toEqual({
    role: 'service',
    healthy,
    reason,
    problems: [...failures.map((message) => `gke-status (certain after 0): ${message}`), UNVERIFIED],
  })
})

test.each<[string, Cluster, string[]]>([
  ['steady', steady, ['apps']],
  ['empty', empty, []],
  ['Autopilot', autopilot, []],
  ['Autopilot switched off', { ...steady, autopilot: { enabled: false } }, ['apps']],
  [
    'one Autopilot pool',
    { nodePools: [{ name: 'auto', autopilotConfig: { enabled: true } }, { name: 'apps' }] },
    ['apps'],
  ],
  [
    'one pool failed, one being deleted',
    {
      nodePools: [
        { name: 'bad', status: 'ERROR' },
        { name: 'old', status: 'STOPPING' },
      ],
    },
    ['bad'],
  ],
])('the pools to watch: %s', (_name, cluster, names) => {
  expect(poolsToWatch(cluster).map(({ name }) => name)).toEqual(names)
})
