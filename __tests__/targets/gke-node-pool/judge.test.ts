import { expect, test } from '@jest/globals'
import type { GroupView } from '../../../src/health/view.js'
import { judgeNodePool, type NodePoolSnapshot } from '../../../src/targets/gke-node-pool/judge.js'
import { CONTEXT, showProblem, version, vm } from '../gcp/fixtures.js'
import {
  autopilot,
  blueGreen,
  empty,
  failed,
  group,
  outOfQuota,
  pool,
  rolling,
  steady,
  withoutGroups,
} from './fixtures.js'

const UNVERIFIED =
  'workloads-unseen (unverified): The node pool is RUNNING, which does not show that its workloads serve'
const STEADY = {
  role: 'group',
  desired: 2,
  members: ['a', 'b'],
  checked: false,
  managedService: true,
  autoscaled: false,
  whenEmpty: 'intended',
  problems: [UNVERIFIED],
}
const UNSETTLED = { unsettled: 'its instance groups are not stable yet' }

test.each<[string, NodePoolSnapshot, object]>([
  ['steady', steady, {}],
  ['autoscaled', pool({ autoscaling: { enabled: true } }), { autoscaled: true }],
  ['a node on an old template', pool({}, group([vm('b', { version: version('v1') })])), {}],
  ['rolling', rolling, { rolling: 'the node pool is RECONCILING' }],
  ['no status', pool({ status: undefined }), { rolling: 'the node pool is in an unknown state' }],
  ['soaking', blueGreen('NODE_POOL_SOAKING'), { rolling: 'a blue-green update is at NODE_POOL_SOAKING' }],
  ['no blue-green phase', blueGreen('PHASE_UNSPECIFIED'), {}],
  [
    'rolling back',
    blueGreen('ROLLBACK_STARTED'),
    {
      rolling: 'a blue-green update is at ROLLBACK_STARTED',
      problems: ['gke-status (certain after 0): The blue-green update is ROLLBACK_STARTED', UNVERIFIED],
    },
  ],
  [
    'failed',
    failed,
    {
      rolling: 'the node pool is RUNNING_WITH_ERROR',
      problems: [
        'gke-status (certain after 0): The node pool is RUNNING_WITH_ERROR: Nodes did not register.',
        UNVERIFIED,
      ],
    },
  ],
  [
    'out of quota',
    outOfQuota,
    {
      ...UNSETTLED,
      problems: [
        'quota-exceeded (heuristic after 2, while stalled): Instances cannot be created (QUOTA_EXCEEDED): No CPUs left',
        UNVERIFIED,
      ],
    },
  ],
  ['a group has no status', pool({}, group([vm('b')], { status: undefined })), UNSETTLED],
  ['one node short', pool({}, group([])), { ...UNSETTLED, members: ['a'] }],
  [
    'a node that is leaving does not count',
    pool({}, group([vm('b', { currentAction: 'DELETING' })])),
    UNSETTLED,
  ],
  ['empty', empty, { desired: 0, members: [] }],
  ['without groups', withoutGroups, { desired: 0, members: [], whenEmpty: 'wrong' }],
])('%s', (_name, snapshot, differences) => {
  const view = judgeNodePool(snapshot, CONTEXT) as GroupView
  const members = view.members.map(({ name, current }) => (current ? name : `${name} (old)`))
  expect({ ...view, members, problems: view.problems.map(showProblem) }).toEqual({
    ...STEADY,
    ...differences,
  })
})

test('an Autopilot pool is judged by its status alone', () => {
  const view = judgeNodePool(autopilot, CONTEXT)
  expect({ ...view, problems: view.problems.map(showProblem) }).toEqual({
    role: 'service',
    healthy: true,
    reason: 'the node pool is RUNNING',
    problems: [UNVERIFIED],
  })
})
