import { describe, expect, test } from '@jest/globals'
import type { ManagedInstance } from '../../../src/clouds/gcp/types.js'
import type { Member } from '../../../src/health/view.js'
import type { JudgeContext } from '../../../src/health/watcher.js'
import { bootEvents } from '../../../src/targets/gcp-mig/boots.js'
import { judgeManagedGroup, type ManagedGroupSnapshot } from '../../../src/targets/gcp-mig/judge.js'
import { checkSays, CONTEXT, showProblem, templatePath, version, vm, vmPath } from '../gcp/fixtures.js'
import {
  applied,
  appliedVersion,
  APPLY_START,
  canary,
  crashLooping,
  empty,
  group,
  healthy,
  NOW,
  old,
  outOfQuota,
  refreshed,
  rolling,
  stalled,
  steady,
  UNSTABLE,
} from './fixtures.js'

type Case = [
  name: string,
  snapshot: ManagedGroupSnapshot,
  differences: object,
  context?: Partial<JudgeContext>,
]

const judge = (snapshot: ManagedGroupSnapshot, context?: Partial<JudgeContext>) =>
  judgeManagedGroup(snapshot, { ...CONTEXT, ...context })

const STEADY = {
  role: 'group',
  desired: 2,
  members: ['a', 'b'],
  checked: true,
  autoscaled: false,
  whenEmpty: 'allowed',
  noticeMs: 35_000,
  problems: [],
}

/** Each case lists how its view differs from the steady group's. */
function table(cases: Case[]) {
  for (const [name, snapshot, differences, context] of cases) {
    test(name, () => {
      const view = judge(snapshot, context)
      const members = view.members.map(({ name, current }) => (current ? name : `${name} (old)`))
      expect({ ...view, members, problems: view.problems.map(showProblem) }).toEqual({
        ...STEADY,
        ...differences,
      })
    })
  }
}

const ONE_OLD = { members: ['a (old)', 'b'] }
const NOT_STABLE = { unsettled: 'the group is not stable yet' }
const NOT_REACHED = { isStable: true, versionTarget: { isReached: false } }
const STANDBY = { targetStatus: 'STOPPED', instanceStatus: 'TERMINATED' }
const withThird = (third: ManagedInstance) => ({ instances: [...steady.instances, third] })

describe('size', () => {
  const autoscaler = (minNumReplicas: number, mode = 'ON') => ({
    autoscaler: { autoscalingPolicy: { minNumReplicas, mode } },
  })
  const NONE = { desired: 0, members: [] }
  const belowMinimum = {
    desired: 3,
    autoscaled: true,
    unsettled: "its target size is 2, below the 3 that is the autoscaler's minimum",
  }
  table([
    ['steady', steady, {}],
    [
      'no health check',
      group({ autoHealingPolicies: [{}] }, { check: undefined }),
      { checked: false, noticeMs: undefined },
    ],
    ['not stable', group({ status: UNSTABLE }), NOT_STABLE],
    [
      'no status',
      group({ status: undefined }),
      { ...NOT_STABLE, rolling: 'the version target is not reached' },
    ],
    [
      'one VM short',
      group({}, { instances: [healthy('a')] }),
      { members: ['a'], unsettled: 'it has 1 instances, and a target size of 2' },
    ],
    [
      'one VM over',
      group({}, withThird(healthy('c'))),
      { members: ['a', 'b', 'c'], unsettled: 'it has 3 instances, and a target size of 2' },
    ],
    [
      'a VM that is leaving does not count',
      group({}, withThird(healthy('c', { currentAction: 'DELETING' }))),
      { members: ['a', 'b', 'c'] },
    ],
    [
      'below the applied size',
      group({}, { applied: applied({ size: 3 }) }),
      { desired: 3, unsettled: 'its target size is 2, below the 3 that was applied' },
    ],
    ['above the applied size', group({}, { applied: applied({ size: 1 }) }), {}],
    ["below the autoscaler's minimum", group({}, autoscaler(3)), belowMinimum],
    [
      'below the minimum of an autoscaler that only state has',
      group({}, { applied: applied({ autoscaledMinimum: 3 }) }),
      belowMinimum,
    ],
    ['an autoscaler that is off has no minimum', group({}, autoscaler(3, 'OFF')), { autoscaled: true }],
    ['an autoscaler with no policy has no minimum', group({}, { autoscaler: {} }), { autoscaled: true }],
    [
      'an autoscaler overrides the applied size',
      group({}, { ...autoscaler(1), applied: applied({ size: 5 }) }),
      { autoscaled: true },
    ],
    ['empty as applied', empty, { ...NONE, whenEmpty: 'intended' }],
    ['empty outside state', { ...empty, applied: undefined }, { ...NONE, whenEmpty: 'intended' }],
    ['empty with no applied size', { ...empty, applied: applied({ size: undefined }) }, NONE],
    ['scaled to zero', { ...empty, ...autoscaler(0) }, { ...NONE, autoscaled: true }],
    ['a standby VM is no member', group({}, withThird(healthy('c', STANDBY))), {}],
    [
      'unstable because of a standby VM',
      group(
        { status: UNSTABLE },
        withThird(healthy('c', { targetStatus: 'SUSPENDED', currentAction: 'SUSPENDING' })),
      ),
      {},
    ],
    [
      'unstable beside an idle standby VM',
      group({ status: UNSTABLE }, withThird(healthy('c', STANDBY))),
      NOT_STABLE,
    ],
  ])
})

describe('versions', () => {
  const blocked = (policy: string) => [
    `old-versions (certain after 1): The update policy ${policy}, so instances stay on their old version and nothing will replace them`,
  ]
  const superseded = (message: string) => ({
    rolling: message,
    problems: [`superseded (certain after 1): ${message}`],
  })
  const status = (fields: object) => group({ status: { ...steady.manager.status, ...fields } })
  const OPPORTUNISTIC = { type: 'OPPORTUNISTIC' }
  const renamed = group({ versions: [{ ...version('v2'), name: 'restart', targetSize: { percent: 50 } }] })
  const gke = group(
    { name: 'gke-prod-apps-grp', updatePolicy: OPPORTUNISTIC },
    { instances: [old('a'), healthy('b')] },
  )
  const canaryWith = (fields: object, ...more: ManagedInstance[]) => {
    const snapshot = canary(old('a'), healthy('b'), ...more)
    return { ...snapshot, manager: { ...snapshot.manager, ...fields } }
  }
  const CANARY = { versions: ['v1', 'v2'] }
  table([
    ['rolling', rolling, { ...ONE_OLD, ...NOT_STABLE, rolling: 'the version target is not reached' }],
    ['an old VM that the policy will replace', stalled({ type: 'PROACTIVE' }), ONE_OLD],
    [
      'an opportunistic policy',
      stalled(OPPORTUNISTIC),
      { ...ONE_OLD, problems: blocked('is OPPORTUNISTIC') },
    ],
    ['no policy', stalled(undefined), { ...ONE_OLD, problems: blocked('is OPPORTUNISTIC') }],
    [
      'a policy that may not replace',
      stalled({ type: 'PROACTIVE', mostDisruptiveAllowedAction: 'RESTART' }),
      { ...ONE_OLD, problems: blocked('allows at most RESTART') },
    ],
    ['an opportunistic policy with nothing to roll', group({ updatePolicy: OPPORTUNISTIC }), {}],
    [
      'an opportunistic policy short of its version target',
      group({ updatePolicy: OPPORTUNISTIC, status: NOT_REACHED }),
      { rolling: 'the version target is not reached', problems: blocked('is OPPORTUNISTIC') },
    ],
    [
      'an opportunistic group that is rolled by hand',
      { ...rolling, manager: { ...rolling.manager, updatePolicy: OPPORTUNISTIC } },
      { ...ONE_OLD, ...NOT_STABLE, rolling: 'the version target is not reached' },
    ],
    ['old versions are allowed', stalled(OPPORTUNISTIC), {}, { checkVersions: false }],
    ["GKE's group outside state is not checked", { ...gke, applied: undefined }, {}],
    ["GKE's group in state is checked, but its policy is not blamed", gke, ONE_OLD],
    [
      'another group outside state is checked',
      { ...stalled({ type: 'PROACTIVE' }), applied: undefined },
      ONE_OLD,
    ],
    [
      'set to another template',
      group({ versions: [version('v1')] }, { instances: [old('a'), old('b')] }),
      { members: ['a (old)', 'b (old)'], ...superseded('The group is set to v1, but v2 was applied') },
    ],
    [
      'renamed during an apply',
      renamed,
      superseded('The group is set to v2 (restart, 50%), but v2 was applied'),
    ],
    ['renamed since the last apply', renamed, {}, { applied: false }],
    [
      'a VM under an earlier name of the version',
      group(
        { versions: [{ ...version('v2'), name: 'two' }] },
        {
          applied: applied({ versions: [appliedVersion('v2', 'two')] }),
          instances: [
            healthy('a', { version: { ...version('v2'), name: 'one' } }),
            healthy('b', { version: { ...version('v2'), name: 'two' } }),
          ],
        },
      ),
      ONE_OLD,
    ],
    [
      'a VM with no version',
      group({}, { instances: [healthy('a', { version: undefined }), healthy('b')] }),
      ONE_OLD,
    ],
    ['a template but no versions', group({ versions: undefined, ...version('v2') }), {}],
    [
      'a canary short of its version target, beside a current standby VM',
      canaryWith({ status: NOT_REACHED }, healthy('c', STANDBY)),
      { ...CANARY, rolling: 'the version target is not reached' },
    ],
    ['a finished canary with an opportunistic policy', canaryWith({ updatePolicy: OPPORTUNISTIC }), CANARY],
    [
      'a version that gets no VMs need not serve',
      group(
        { versions: [...steady.manager.versions!, { ...version('v1'), targetSize: { calculated: 0 } }] },
        { applied: undefined },
      ),
      {},
    ],
    ['a canary', canary(old('a'), healthy('b')), CANARY],
    [
      'a canary that has not started',
      canary(old('a'), old('b')),
      { ...CANARY, rolling: '2 on v1, which should have 1' },
    ],
    ['a canary beside a standby VM', canary(old('a'), healthy('b'), old('c', STANDBY)), CANARY],
    [
      'only a standby VM is old',
      group({ status: NOT_REACHED, updatePolicy: OPPORTUNISTIC }, withThird(old('c', STANDBY))),
      {},
    ],
    [
      'a current standby VM does not excuse the version target',
      group({ status: NOT_REACHED }, withThird(healthy('c', STANDBY))),
      { rolling: 'the version target is not reached' },
    ],
    [
      'the all-instances configuration is pending',
      status({ allInstancesConfig: { effective: false } }),
      { rolling: 'the all-instances configuration is not in effect' },
    ],
    [
      'per-instance configurations are pending',
      status({ stateful: { perInstanceConfigs: { allEffective: false } } }),
      { rolling: 'per-instance configurations are not in effect' },
    ],
  ])
})

describe('launch errors', () => {
  const listedErrors = [
    { timestamp: new Date(NOW).toISOString(), error: { code: 'QUOTA_EXCEEDED', message: 'No CPUs left' } },
  ]
  const problems = [
    'quota-exceeded (heuristic after 2, while stalled): Instances cannot be created (QUOTA_EXCEEDED): No CPUs left',
  ]
  table([
    ['out of quota just after the apply began', outOfQuota, { ...NOT_STABLE, problems }, { rolloutAgeMs: 0 }],
    ['out of quota', outOfQuota, { ...NOT_STABLE, problems }],
    [
      'a listed error explains a missing VM',
      group({}, { instances: [healthy('a')], listedErrors }),
      { members: ['a'], unsettled: 'it has 1 instances, and a target size of 2', problems },
    ],
    ['a listed error is ignored at full size', group({}, { listedErrors }), {}],
  ])
})

describe('crash loops', () => {
  const problems = [
    'crash-loop (heuristic after 0): Crash loop: the new version has never been healthy, and the group has recreated a twice or more. The initial delay is 1m, and a last ran for 30s',
  ]
  table([
    ['recreated twice', crashLooping(2), { problems }],
    ['recreated once', crashLooping(1), {}],
    ['another VM on the version has been healthy', crashLooping(2, healthy('b')), {}],
    [
      'only a VM on the old version has been healthy',
      crashLooping(2, old('b')),
      { members: ['a', 'b (old)'], problems },
    ],
    [
      'a load balancer has seen the version healthy',
      crashLooping(2),
      {},
      { provenVersions: new Set(['v2']) },
    ],
    [
      'the VM that crashes is on the old version',
      crashLooping(2, undefined, { version: version('v1') }),
      ONE_OLD,
    ],
  ])
})

describe('updates without a restart', () => {
  const unproven = {
    problems: [
      "not-restarted (unverified): The update policy's minimal action is REFRESH, and nothing shows that a booted with the current startup script and metadata",
    ],
  }
  const before = (snapshot: ManagedGroupSnapshot) => ({
    earlierEvents: new Set(bootEvents(snapshot, snapshot.boots)),
  })
  const onV1 = before(group({}, { instances: [old('a')] }))
  const withoutA = before(group({}, { instances: [old('b')] }))
  const OLD_SETTINGS = { since: 0 }
  table([
    ['started before its settings', refreshed(), unproven],
    ['started with its settings', refreshed({ startedAt: APPLY_START }), {}],
    ['seen starting', refreshed({ seenStarting: true }), {}],
    ['old versions are allowed', refreshed(), {}, { checkVersions: false }],
    ['no start time', refreshed({ startedAt: undefined }), unproven],
    [
      'no start time, in a group that is newer than the settings',
      refreshed({ startedAt: undefined, notBefore: NOW }),
      {},
    ],
    ['no start time, but created since the apply', refreshed({ startedAt: undefined }), {}, withoutA],
    ['no start time, and there before the apply', refreshed({ startedAt: undefined }), unproven, onV1],
    ['not in the group before the apply, but started earlier', refreshed(), unproven, withoutA],
    ['booted with equal settings before the apply', refreshed(), {}, before(refreshed({}, OLD_SETTINGS))],
    [
      'booted with other settings before the apply',
      refreshed(),
      unproven,
      before(refreshed({}, { ...OLD_SETTINGS, digest: 'old' })),
    ],
    ['already unproven before the apply', refreshed(), unproven, before(refreshed())],
    ['on the same old template as before the apply', refreshed({}, OLD_SETTINGS), {}, before(steady)],
    [
      'set to an older template, and started just as the apply began',
      refreshed({ startedAt: APPLY_START }, OLD_SETTINGS),
      unproven,
      onV1,
    ],
    ['set to an older template', refreshed({}, OLD_SETTINGS), unproven, onV1],
    ['set to an older template, and restarted', refreshed({ startedAt: NOW - 1000 }, OLD_SETTINGS), {}, onV1],
    ['may have run another template', refreshed({}, { ...OLD_SETTINGS, ambiguous: true }), unproven],
    [
      'may have run another template, before the apply too',
      refreshed({}, { ...OLD_SETTINGS, ambiguous: true }),
      unproven,
      before(refreshed({}, { ...OLD_SETTINGS, ambiguous: true })),
    ],
    [
      "may have run another template, and the server's time is unknown",
      { ...refreshed({ startedAt: NOW }, { ambiguous: true }), serverTime: undefined },
      unproven,
    ],
  ])

  test.each([
    ['both times are known', refreshed(), false],
    ['the start time is unknown', refreshed({ startedAt: undefined }), true],
    ["the template's age is unknown", refreshed({}, { since: Infinity }), true],
  ])('whether the fix asks for permissions when %s', (_name, snapshot, asks) => {
    expect(judge(snapshot).problems[0]!.fix.includes('grant compute.instances.list')).toBe(asks)
  })
})

describe('a member', () => {
  const RUNNING = {
    key: vmPath('a'),
    name: 'a',
    zone: 'us-east1-b',
    link: expect.stringContaining('/instances/a?project=acme'),
    version: 'v2',
    current: true,
    state: 'RUNNING',
    running: true,
    leaving: false,
    restarting: false,
    buildId: `id-a ${templatePath('v2')}`,
  }
  test.each<[string, ManagedInstance, Partial<Member>]>([
    ['running', {}, {}],
    ['meant to run', { targetStatus: 'RUNNING' }, {}],
    [
      'stopped',
      { instanceStatus: 'TERMINATED' },
      { state: 'TERMINATED', running: false, unsettled: 'is TERMINATED' },
    ],
    [
      'with no status',
      { instanceStatus: undefined },
      { state: 'UNKNOWN', running: false, unsettled: 'is not created' },
    ],
    ['being verified', { currentAction: 'VERIFYING' }, { state: 'VERIFYING', unsettled: 'being verified' }],
    [
      'being recreated',
      { currentAction: 'RECREATING' },
      { state: 'RECREATING', unsettled: 'being recreated', restarting: true },
    ],
    [
      'restarting',
      { currentAction: 'RESTARTING' },
      { state: 'RESTARTING', unsettled: 'restarting', restarting: true },
    ],
    [
      'being abandoned',
      { currentAction: 'ABANDONING' },
      { state: 'ABANDONING', unsettled: 'leaving the group', leaving: true },
    ],
    [
      'to be deleted',
      { targetStatus: 'DELETED' },
      { unsettled: 'has the target status DELETED', leaving: true },
    ],
    [
      'with no action',
      { currentAction: undefined },
      { state: 'UNKNOWN', unsettled: 'has the unknown action UNKNOWN' },
    ],
    ['healthy', checkSays('HEALTHY'), { check: { state: 'HEALTHY', health: 'healthy' } }],
    [
      'failing one of two checks',
      checkSays('HEALTHY', 'UNHEALTHY'),
      { check: { state: 'UNHEALTHY', health: 'sick', reason: 'health check fails' } },
    ],
    [
      'timing out',
      checkSays('TIMEOUT'),
      { check: { state: 'TIMEOUT', health: 'sick', reason: 'health check times out' } },
    ],
    [
      'draining',
      checkSays('DRAINING'),
      { check: { state: 'DRAINING', health: 'pending', reason: 'draining' } },
    ],
    [
      'not probed yet',
      { instanceHealth: [{}] },
      { check: { state: 'UNKNOWN', health: 'pending', reason: 'no health reported yet' } },
    ],
    [
      'in an unknown health state',
      checkSays('FINE'),
      { check: { state: 'FINE', health: 'pending', reason: 'has the unknown health state FINE' } },
    ],
  ])('%s', (_name, fields, differences) => {
    expect(judge(group({}, { instances: [vm('a', fields)] })).members).toEqual([
      { ...RUNNING, ...differences },
    ])
  })
})
