import { expect, test } from '@jest/globals'
import { findRollbackScope, unhealthyBeforeAndAfter } from '../../../src/release/rollback/eligibility.js'

const targets = ['web', 'api', 'new'].map((id) => ({ id, name: id, role: 'group', address: `group.${id}` }))
const baseline = (...passing: string[]) => ({
  passing: new Set(passing),
  notPassing: new Set(['web', 'api'].filter((id) => !passing.includes(id))),
})
const outcome = (failedGroups: string[], failureReason = 'health-timeout') => ({
  targets,
  failedGroups,
  findings: [],
  failureReason,
})

test.each([
  [
    'a healthy fleet broke',
    outcome(['web']),
    baseline('web', 'api'),
    { broken: ['group.web'], possiblyFixed: [] },
  ],
  [
    'and another was fixed',
    outcome(['web']),
    baseline('web'),
    { broken: ['group.web'], possiblyFixed: ['group.api'] },
  ],
  [
    'it was unhealthy before',
    outcome(['api']),
    baseline('web'),
    expect.stringContaining('did not break api'),
  ],
  ['it is new', outcome(['new']), baseline('web', 'api'), expect.stringContaining('did not break new')],
  ['it was only slow', outcome([]), baseline('web', 'api'), expect.stringContaining('No fleet has failed')],
  [
    'it was unread',
    outcome(['web'], 'cloud-access'),
    baseline('web'),
    expect.stringContaining('could not be read'),
  ],
  [
    'something else changed it',
    { ...outcome(['web']), findings: [{ code: 'superseded' }] },
    baseline('web'),
    expect.stringContaining('would overwrite'),
  ],
  ['nothing was applied', outcome(['web']), undefined, expect.stringContaining('changed nothing')],
])('%s', (_name, failed, before, scope) => {
  expect(findRollbackScope(failed, before, true)).toEqual(scope)
})

test('when earlier releases would be undone too, every other fleet counts as possibly fixed', () => {
  expect(findRollbackScope(outcome(['web']), baseline('web', 'api'), false)).toEqual({
    broken: ['group.web'],
    possiblyFixed: ['group.api', 'group.new'],
  })
})

test('a fixed fleet of another stack counts, though it has no address', () => {
  const failed = { ...outcome(['web']), targets: [targets[0], { ...targets[1], address: undefined }] }
  expect(findRollbackScope(failed, baseline('web'), true)).toEqual({
    broken: ['group.web'],
    possiblyFixed: ['api'],
  })
})

test('a fleet that served in part and is in an outage is rolled back, and the rollback waits for it', () => {
  const failed = { ...outcome(['web', 'api'], 'health-failed'), outages: ['web'] }
  expect(findRollbackScope(failed, baseline(), true)).toEqual({ broken: ['group.web'], possiblyFixed: [] })
  expect(unhealthyBeforeAndAfter(failed, baseline())).toEqual(new Set(['api', 'new']))
})

test('a rollback waits for a URL that fails, but not for a cluster that the release added', () => {
  const failing = ['url', 'gke-cluster'].map((kind) => ({
    id: kind,
    kind,
    role: 'service',
    status: 'converging',
  }))
  expect(unhealthyBeforeAndAfter({ targets: failing }, baseline())).toEqual(new Set(['gke-cluster']))
})
