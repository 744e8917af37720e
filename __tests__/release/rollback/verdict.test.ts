import { expect, test } from '@jest/globals'
import { judgeRecovery } from '../../../src/release/rollback/verdict.js'

const targets = [
  { address: 'group.web', status: 'healthy' },
  { address: 'group.api', status: 'failed' },
]

test.each([
  [['group.web'], 'health-failed', 'restored group.web, but the gate still fails.'],
  [['group.web', 'group.api'], 'health-failed', 'is itself unhealthy.'],
  [[], 'health-timeout', 'is itself unhealthy.'],
  [['group.web'], 'cloud-access', 'was applied, but its health is unknown.'],
])('a rollback for %j that ends in %s', (broken, failureReason, messageEnd) => {
  expect(judgeRecovery({ failureReason, targets }, 'abcdef0', broken)).toEqual({
    status: 'failed',
    message: `The rollback to commit abcdef0 ${messageEnd}`,
  })
})
