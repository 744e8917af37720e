import { describe, expect, test } from '@jest/globals'
import { ago, instance, judge, template } from './fixtures.js'

describe('refreshes', () => {
  test.each([
    ['Failed', 'The instance refresh failed.'],
    ['Cancelling', 'The instance refresh is being cancelled.'],
    ['Cancelled', 'The instance refresh was cancelled.'],
    ['RollbackInProgress', 'The instance refresh is rolling back.'],
    ['RollbackSuccessful', 'The instance refresh was rolled back.'],
    ['RollbackFailed', 'The instance refresh failed, and so did its rollback.'],
  ])('%s is a certain failure', (Status, message) => {
    const { problems } = judge({ refresh: { Status, StartTime: ago(60) } })
    expect(problems).toMatchObject([{ message, fails: { certainty: 'certain', graces: 0 } }])
  })

  test.each(['Pending', 'InProgress', 'Baking', 'Simmering'])(
    '%s holds the group, even with nothing left to update',
    (Status) => {
      const view = judge({ refresh: { Status, InstancesToUpdate: 0, PercentageComplete: 100 } })
      expect(view).toMatchObject({ rolling: `instance refresh is ${Status} (100%)`, problems: [] })
    },
  )

  test.each([
    ['started after the apply', {}, 500, true],
    ['started before the apply', {}, 700, false],
    ['listed in the baseline', { earlierEvents: new Set(['r']) }, 500, false],
    ['not listed in the baseline', { earlierEvents: new Set(['other']) }, 700, true],
    ['ended in the hour before a gate alone began', { applied: false }, 4100, true],
    ['ended before that hour', { applied: false }, 4300, false],
  ])("a failure that %s: this rollout's or not, by the server's clock", (_, context, seconds, ours) => {
    const refresh = {
      InstanceRefreshId: 'r',
      Status: 'Failed',
      StartTime: ago(seconds),
      EndTime: ago(seconds),
    }
    expect(judge({ refresh }, context).codes).toEqual(ours ? ['refresh-failed'] : [])
  })
})

describe('versions', () => {
  const templates = [{ LaunchTemplateId: 'lt-1', LatestVersionNumber: 3, DefaultVersionNumber: 2 }]

  test.each([
    ['the same number', template('2'), true],
    ['$Default', template('$Default'), true],
    ['no version', template(undefined), true],
    ['$Latest', template('$Latest'), false],
    ['a new template with the same name and number', template('2', 'lt-2'), false],
  ])('an instance on version 2 in a group that asks for %s', (_, LaunchTemplate, current) => {
    expect(judge({ templates, group: { LaunchTemplate } }).members[0]?.current).toBe(current)
  })

  test('an instance whose launch configuration was deleted is old', () => {
    const Instances = [instance({ LaunchTemplate: undefined })]
    const view = judge({ group: { LaunchTemplate: undefined, LaunchConfigurationName: 'green', Instances } })
    expect(view.problems[0]?.message).toBe(
      'The group has 1 instance (i-1) not on green, and no instance refresh is running.',
    )
  })

  test('the live version stands in when state names none', () => {
    const view = judge({ applied: { launch: {}, desired: 1 } })
    expect(view).toMatchObject({ members: [{ current: true }], codes: [] })
  })

  test('an old instance that is leaving is waited for, but is no failure', () => {
    const leaving = instance({ LifecycleState: 'Terminating:Wait', LaunchTemplate: template('1') })
    expect(judge({ group: { Instances: [leaving] } })).toMatchObject({
      members: [{ leaving: true, current: false }],
      codes: [],
    })
  })
})

describe('members', () => {
  test.each([
    'EnteringStandby',
    'Standby',
    'Warmed:Running',
    'Warmed:Pending:Wait',
    'Terminating:Retained',
    'Detached',
  ])('%s is no member', (LifecycleState) =>
    expect(judge({ group: { Instances: [instance({ LifecycleState })] } }).members).toEqual([]),
  )

  test.each([
    [
      { LifecycleState: 'ReplacingRootVolume' },
      { restarting: true, unsettled: 'in the state ReplacingRootVolume' },
    ],
    [{ HealthStatus: 'Unhealthy' }, { check: { health: 'sick', reason: 'marked Unhealthy by the group' } }],
    [{ HealthStatus: 'Queasy' }, { check: { health: 'pending', reason: 'has the health status Queasy' } }],
  ])('%j', (changes, member) => {
    expect(judge({ group: { Instances: [instance(changes)] } }).members).toMatchObject([member])
  })

  test('an instance that EC2 does not list has not passed its status checks', () => {
    expect(judge({ statuses: new Map() }).members[0]?.check).toMatchObject({
      health: 'pending',
      state: 'not listed',
    })
  })
})
