import { describe, expect, test } from '@jest/globals'
import * as states from './fixtures.js'
import { ago, instance, judge, oldInstance, template } from './fixtures.js'

const AT_ONCE = { certainty: 'certain', graces: 0 }
const AFTER_A_GRACE = { certainty: 'certain', graces: 1 }

describe('states', () => {
  const NEW = { key: 'i-1', version: 'app:2', current: true }
  const OLD = { key: 'i-old', version: 'app:1', current: false }
  const AT_REST = {
    running: true,
    unsettled: undefined,
    leaving: false,
    restarting: false,
    weight: 1,
    check: undefined,
  }

  test.each(
    [
      ['steady', { desired: 1, members: [{ ...NEW, ...AT_REST }], whenEmpty: 'wrong' }],
      ['empty', { desired: 0, members: [], whenEmpty: 'allowed', autoscaled: true }],
      ['launching', { members: [{ ...NEW, running: false, unsettled: 'being launched' }] }],
      [
        'refreshing',
        {
          rolling: 'instance refresh is InProgress (0%)',
          members: [OLD, { ...NEW, running: true, unsettled: 'waiting for its launch lifecycle hook' }],
        },
      ],
      [
        'atCheckpoint',
        { rolling: 'instance refresh is InProgress (50%)', paused: true, members: [OLD, NEW] },
        { code: 'refresh-waiting', message: 'The instance refresh waits for 10m at its 50% checkpoint.' },
      ],
      [
        'refreshFailed',
        { members: [OLD] },
        {
          code: 'refresh-failed',
          message: 'The instance refresh failed: Instances failed their health checks.',
          fails: AT_ONCE,
        },
      ],
      [
        'rolledBack',
        { members: [OLD] },
        {
          code: 'refresh-rolled-back',
          message: 'The instance refresh was rolled back: The alarm errors went off.',
          fails: AT_ONCE,
        },
      ],
      [
        'neverRefreshed',
        { members: [OLD] },
        {
          code: 'old-versions',
          message: 'The group has 1 instance (i-old) not on app:2, and no instance refresh is running.',
          fails: AFTER_A_GRACE,
        },
      ],
      [
        'protectedFromRefresh',
        { members: [OLD] },
        {
          code: 'refresh-incomplete',
          message:
            'The instance refresh skipped what is protected from scale-in, which leaves 1 instance (i-old) not on app:2.',
          fails: AFTER_A_GRACE,
        },
      ],
      [
        'superseded',
        { members: [NEW] },
        {
          code: 'superseded',
          message: 'The group now launches app:3, but app:2 was applied.',
          fails: AFTER_A_GRACE,
        },
      ],
      [
        'onOlderDefault',
        { members: [NEW] },
        {
          code: 'old-versions',
          message:
            "The group launches app:2, the template's default version, so the newer app:3 goes unused.",
          fails: AFTER_A_GRACE,
        },
      ],
      [
        'crashLooping',
        {},
        {
          code: 'crash-loop',
          message:
            'No instance of app:2 has become healthy. i-a was replaced, and so was its replacement i-b: it was given 1m40s, with a health check grace period of 1m30s.',
          fails: { certainty: 'heuristic', graces: 0 },
        },
      ],
      [
        'overQuota',
        { desired: 1, members: [] },
        {
          code: 'quota-exceeded',
          message: 'Instances cannot be launched: Your vCPU limit of 8 is used up.',
          fails: { certainty: 'heuristic', graces: 2, whileStalled: true },
        },
      ],
      [
        'launchSuspended',
        { desired: 1, members: [] },
        {
          code: 'launch-suspended',
          message: 'The group is short of instances, and its Launch process is suspended (User suspended).',
          fails: AFTER_A_GRACE,
        },
      ],
    ].map(([state, view, ...problems]) => ({ state, view, problems })),
  )('$state', ({ state, view, problems }) => {
    const actual = judge(states[state])
    expect(actual).toMatchObject({
      checked: false,
      rolling: undefined,
      paused: false,
      autoscaled: false,
      ...view,
    })
    expect(actual.problems).toEqual(problems.map((problem) => ({ ...problem, fix: expect.any(String) })))
  })

  test.each(['neverRefreshed', 'protectedFromRefresh', 'superseded', 'onOlderDefault'])(
    '%s is no problem with allow-old-versions, or in a group that EKS manages',
    (state) => {
      const accepted = { members: [{ current: true }], problems: [] }
      expect(judge(states[state], { checkVersions: false })).toMatchObject(accepted)
      expect(judge({ ...states[state], managedByEks: true })).toMatchObject(accepted)
    },
  )

  test('a failed refresh is a problem even with allow-old-versions', () => {
    expect(judge(states.refreshFailed, { checkVersions: false }).codes).toEqual(['refresh-failed'])
  })

  test.each([
    ['the group has its capacity', { Instances: [instance()] }, []],
    [
      'weights make up its capacity',
      { DesiredCapacity: 4, Instances: [instance({ WeightedCapacity: '4' })] },
      [],
    ],
    ['another process is the suspended one', { SuspendedProcesses: [{ ProcessName: 'AZRebalance' }] }, []],
    [
      'its instance is leaving',
      { Instances: [instance({ LifecycleState: 'Terminating' })] },
      ['launch-suspended'],
    ],
    [
      'its instance is unhealthy',
      { Instances: [instance({ HealthStatus: 'Unhealthy' })] },
      ['launch-suspended'],
    ],
  ])('launchSuspended, but %s', (_, group, codes) => {
    expect(judge({ group: { ...states.launchSuspended.group, ...group } }).codes).toEqual(codes)
  })
})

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

  test.each(['Pending', 'InProgress', 'Baking', 'NewStatus'])(
    '%s keeps the group from passing, even with nothing left to update',
    (Status) => {
      const view = judge({ refresh: { Status, InstancesToUpdate: 0, PercentageComplete: 100 } })
      expect(view).toMatchObject({ rolling: `instance refresh is ${Status} (100%)`, problems: [] })
    },
  )

  test.each([
    ['started after the apply', {}, 500, true],
    ['started as the apply began', {}, 600, true],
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

  test('versions of two digits are told apart', () => {
    const group = {
      LaunchTemplate: template('11'),
      Instances: [instance({ LaunchTemplate: template('10') })],
    }
    expect(judge({ group })).toMatchObject({
      members: [{ version: 'app:10', current: false }],
      codes: ['old-versions'],
    })
  })

  test("a refresh with an empty desired configuration launches the group's own version", () => {
    const refresh = { Status: 'InProgress' as const, DesiredConfiguration: {} }
    expect(judge({ refresh }).members).toMatchObject([{ current: true }])
  })

  test('an instance whose launch configuration was deleted is old', () => {
    const Instances = [instance({ LaunchTemplate: undefined })]
    const view = judge({ group: { LaunchTemplate: undefined, LaunchConfigurationName: 'green', Instances } })
    expect(view.problems[0]?.message).toBe(
      'The group has 1 instance (i-1) not on green, and no instance refresh is running.',
    )
  })

  test('the live version is expected when state names none', () => {
    const view = judge({ applied: { launch: {}, desired: 1 } })
    expect(view).toMatchObject({ members: [{ current: true }], codes: [] })
  })

  test('the applied version is expected, even when the group and its instances agree on another', () => {
    const view = judge({ applied: { launch: { LaunchTemplate: template('3') } } })
    expect(view).toMatchObject({ members: [{ current: false }], codes: ['superseded'] })
  })

  test.each([
    ['runs', { Status: 'InProgress' }, false],
    ['rolls back', { Status: 'RollbackInProgress', RollbackDetails: {} }, true],
    ['was cancelled', { Status: 'Cancelled' }, true],
  ])('an instance on version 2, when a refresh to version 3 %s', (_, status, current) => {
    const refresh = { ...status, DesiredConfiguration: { LaunchTemplate: template('3') } }
    expect(judge({ refresh }).members[0]?.current).toBe(current)
  })

  test.each([
    ['small', template('2'), true],
    ['small', template('7', 'lt-arm'), false],
    ['arm', template('7', 'lt-arm'), true],
    ['arm', template('2'), false],
    ['unlisted', template('2'), true],
    ['unlisted', template('7', 'lt-arm'), false],
  ])(
    'a mixed instances policy, with an instance of type %s on %j',
    (InstanceType, LaunchTemplate, current) => {
      const Overrides = [
        { InstanceType: 'small' },
        { InstanceType: 'arm', LaunchTemplateSpecification: template('7', 'lt-arm') },
      ]
      const group = {
        LaunchTemplate: undefined,
        MixedInstancesPolicy: { LaunchTemplate: { LaunchTemplateSpecification: template('2'), Overrides } },
        Instances: [instance({ InstanceType, LaunchTemplate })],
      }
      expect(judge({ group }).members[0]?.current).toBe(current)
    },
  )

  test('a refresh that left an unprotected instance behind is not blamed on protection', () => {
    const Instances = [oldInstance({ ProtectedFromScaleIn: true }), oldInstance({ InstanceId: 'i-2' })]
    expect(judge({ ...states.protectedFromRefresh, group: { Instances } }).codes).toEqual(['old-versions'])
  })

  test.each([
    ['the code sets default_version', { defaultIsSet: 'yes' }, []],
    ['no plan shows whether the code sets it', { defaultIsSet: 'unknown' }, [{ unverified: true }]],
    ['the newer version was made after the apply', { latestVersion: 2 }, [{ unverified: true }]],
    ['the template is not in state', { id: 'lt-other' }, [{ unverified: true }]],
  ])('onOlderDefault, but %s', (_, changes, problems) => {
    const appliedTemplates = [{ ...states.onOlderDefault.appliedTemplates![0]!, ...changes }]
    expect(judge({ ...states.onOlderDefault, appliedTemplates }).problems).toMatchObject(problems)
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
    [
      { HealthStatus: 'NewStatus' },
      { check: { health: 'pending', reason: 'has the health status NewStatus' } },
    ],
  ])('%j', (changes, member) => {
    expect(judge({ group: { Instances: [instance(changes)] } }).members).toMatchObject([member])
  })

  test.each([
    ['ok', 'ok', { health: 'healthy', state: 'ok' }],
    [
      'ok',
      'initializing',
      { health: 'pending', state: 'initializing', reason: 'has not passed its EC2 status checks yet' },
    ],
    ['impaired', 'ok', { health: 'sick', state: 'impaired', reason: 'fails its EC2 status checks' }],
    ['ok', 'impaired', { health: 'sick', state: 'impaired', reason: 'fails its EC2 status checks' }],
  ])('EC2 status checks: instance %s, system %s', (own, system, check) => {
    const statuses = new Map([['i-1', { InstanceStatus: { Status: own }, SystemStatus: { Status: system } }]])
    expect(judge({ statuses }).members[0]?.check).toEqual(check)
  })

  test('an instance that EC2 does not list has not passed its status checks', () => {
    expect(judge({ statuses: new Map() }).members[0]?.check).toMatchObject({
      health: 'pending',
      state: 'not listed',
    })
  })
})
