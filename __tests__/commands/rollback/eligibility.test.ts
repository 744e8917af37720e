import { expect, test } from '@jest/globals'
import { assessDamage } from '../../../src/commands/rollback/eligibility.js'

const targets = ['web', 'api', 'new'].map((id) => ({ id, name: id, role: 'group', address: `group.${id}` }))
const baseline = (...passing: string[]) => ({
  passing: new Set(passing),
  events: new Map([
    ['web', new Set()],
    ['api', new Set()],
  ]),
})
const outcome = (culprits: string[], failureReason = 'health-timeout') => ({
  targets,
  culprits,
  failureReason,
})

test.each([
  ['a healthy fleet broke', outcome(['web']), baseline('web', 'api'), { broken: ['group.web'], mended: [] }],
  [
    'and another was cured',
    outcome(['web']),
    baseline('web'),
    { broken: ['group.web'], mended: ['group.api'] },
  ],
  ['it was sick before', outcome(['api']), baseline('web'), expect.stringContaining('did not break api')],
  ['it is new', outcome(['new']), baseline('web', 'api'), expect.stringContaining('did not break new')],
  ['it was only slow', outcome([]), baseline('web', 'api'), expect.stringContaining('No fleet has failed')],
  [
    'it was unread',
    outcome(['web'], 'cloud-access'),
    baseline('web'),
    expect.stringContaining('could not be read'),
  ],
  ['nothing was applied', outcome(['web']), undefined, expect.stringContaining('changed nothing')],
])('%s', (_name, failed, before, damage) => {
  expect(assessDamage(failed, before)).toEqual(damage)
})
