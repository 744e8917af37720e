import { expect, test } from '@jest/globals'
import { activity, judge } from './fixtures.js'

const refreshAt = (
  done: number,
  total: number,
  CheckpointPercentages: number[],
  CheckpointDelay?: number,
) => ({
  Status: 'InProgress' as const,
  PercentageComplete: Math.floor((100 * done) / total),
  InstancesToUpdate: total - done,
  Preferences: { CheckpointPercentages, CheckpointDelay },
})

test.each([
  [2, 10, [20, 50, 100], true],
  [5, 10, [20, 50, 100], true],
  [1, 2, [10, 40, 100], true],
  [1, 3, [33, 100], true],
  [2, 3, [50, 100], true],
  [201, 1001, [20, 100], true],
  [0, 10, [20, 100], false],
  [1, 10, [20, 100], false],
  [3, 10, [20, 50, 100], false],
  [2, 3, [33, 100], false],
  [10, 10, [100], false],
  [5, 10, [], false],
])('%i of %i instances replaced, with checkpoints %j: paused is %s', (done, total, checkpoints, paused) => {
  expect(judge({ refresh: refreshAt(done, total, checkpoints) }).paused).toBe(paused)
})

const refresh = refreshAt(1, 2, [50, 100], 600)
const failedLaunch = activity('Launching a new EC2 instance', 5, { StatusCode: 'Failed' })

test.each([
  ['its delay is long over', { refresh, refreshUnchangedMs: 700_000 }],
  ['it has no delay', { refresh: refreshAt(1, 2, [50, 100], 0) }],
  ['the group is short', { refresh, group: { DesiredCapacity: 2 } }],
  ['launches fail', { refresh, activities: [failedLaunch] }],
  ['it rolls back', { refresh: { ...refresh, Status: 'RollbackInProgress' as const } }],
  [
    'only its text says so',
    { refresh: { Status: 'InProgress' as const, StatusReason: 'Waiting at a checkpoint.' } },
  ],
])('a refresh does not wait at a checkpoint if %s', (_, snapshot) =>
  expect(judge(snapshot).paused).toBe(false),
)
