import type { Activity, AutoScalingGroup, Instance } from '@aws-sdk/client-auto-scaling'
import { judgeAutoScalingGroup } from '../../../src/targets/aws-asg/judge.js'
import type { AutoScalingGroupSnapshot } from '../../../src/targets/aws-asg/snapshot.js'
import type { JudgeContext } from '../../../src/health/watcher.js'

/** AWS's time. It is years from the real time, so that a judge that read the system clock would fail its tests. */
const SERVER_TIME = Date.parse('2019-05-01T12:00:00Z')

export const ago = (seconds: number) => new Date(SERVER_TIME - seconds * 1000)
export const template = (Version?: string, LaunchTemplateId = 'lt-1') => ({
  LaunchTemplateId,
  LaunchTemplateName: 'app',
  Version,
})

export const instance = (changes: Partial<Instance> = {}): Instance => ({
  InstanceId: 'i-1',
  AvailabilityZone: 'eu-west-1a',
  LifecycleState: 'InService',
  HealthStatus: 'Healthy',
  LaunchTemplate: template('2'),
  ProtectedFromScaleIn: false,
  ...changes,
})

export const activity = (
  Description: string,
  secondsAgo: number,
  changes: Partial<Activity> = {},
): Activity => ({
  ActivityId: Description,
  AutoScalingGroupName: 'web',
  Description,
  Cause: 'an instance was started in response to a difference between desired and actual capacity.',
  StartTime: ago(secondsAgo),
  StatusCode: 'Successful',
  ...changes,
})

export type Changes = Partial<Omit<AutoScalingGroupSnapshot, 'group'>> & { group?: Partial<AutoScalingGroup> }

export const launch = (id: string, secondsAgo: number, changes: Partial<Activity> = {}) =>
  activity(`Launching a new EC2 instance: ${id}`, secondsAgo, changes)

export const failedLaunch = (StatusMessage: string, secondsAgo = 10) =>
  activity(`Launching a new EC2 instance.  Status Reason: ${StatusMessage}`, secondsAgo, {
    StatusCode: 'Failed',
    StatusMessage,
  })

export const termination = (id: string, secondsAgo: number, reason: string) =>
  activity(`Terminating EC2 instance: ${id}`, secondsAgo, {
    Cause: `an instance was taken out of service in response to ${reason}.`,
  })

export const FAILED_CHECK = 'an ELB system health check failure'

export const oldInstance = (changes: Partial<Instance> = {}) =>
  instance({ InstanceId: 'i-old', LaunchTemplate: template('1'), ...changes })

// The states of a group that should run one instance of app:2. Each lists how it differs from `steady`.

export const steady: Changes = {}

export const empty: Changes = { group: { MinSize: 0, MaxSize: 4, DesiredCapacity: 0, Instances: [] } }

export const launching: Changes = { group: { Instances: [instance({ LifecycleState: 'Pending' })] } }

export const refreshing: Changes = {
  group: { Instances: [oldInstance(), instance({ LifecycleState: 'Pending:Wait' })] },
  refresh: { Status: 'InProgress', StartTime: ago(60), PercentageComplete: 0, InstancesToUpdate: 1 },
}

export const atCheckpoint: Changes = {
  group: { MaxSize: 2, MinSize: 2, DesiredCapacity: 2, Instances: [oldInstance(), instance()] },
  refresh: {
    Status: 'InProgress',
    StartTime: ago(60),
    PercentageComplete: 50,
    InstancesToUpdate: 1,
    Preferences: { CheckpointPercentages: [50, 100], CheckpointDelay: 600 },
  },
}

export const refreshFailed: Changes = {
  group: { Instances: [oldInstance()] },
  refresh: { Status: 'Failed', StartTime: ago(60), StatusReason: 'Instances failed their health checks.' },
}

export const rolledBack: Changes = {
  group: { Instances: [oldInstance()] },
  refresh: {
    Status: 'RollbackSuccessful',
    StartTime: ago(60),
    StatusReason: 'Rollback is complete.',
    RollbackDetails: { RollbackReason: 'The alarm errors went off.' },
  },
}

export const neverRefreshed: Changes = { group: { Instances: [oldInstance()] } }

export const protectedFromRefresh: Changes = {
  group: { Instances: [oldInstance({ ProtectedFromScaleIn: true })] },
  refresh: { Status: 'Successful', StartTime: ago(60) },
}

export const superseded: Changes = {
  applied: { launch: { LaunchTemplate: template('2') } },
  group: { LaunchTemplate: template('3') },
}

export const onOlderDefault: Changes = {
  group: { LaunchTemplate: template('$Default') },
  templates: [
    { LaunchTemplateId: 'lt-1', LaunchTemplateName: 'app', DefaultVersionNumber: 2, LatestVersionNumber: 3 },
  ],
  appliedTemplates: [{ id: 'lt-1', name: 'app', latestVersion: 3, defaultIsSet: 'no' }],
}

export const crashLooping: Changes = {
  group: { HealthCheckGracePeriod: 90, Instances: [instance({ LifecycleState: 'Pending' })] },
  seen: new Map([
    ['i-a', 'app:2'],
    ['i-b', 'app:2'],
    ['i-old', 'app:1'],
  ]),
  activities: [
    launch('i-a', 300),
    termination('i-a', 200, FAILED_CHECK),
    launch('i-b', 200),
    termination('i-b', 100, FAILED_CHECK),
  ],
}

export const overQuota: Changes = {
  group: { Instances: [] },
  activities: [failedLaunch('Your vCPU limit of 8 is used up.')],
}

export const launchSuspended: Changes = {
  group: {
    Instances: [],
    SuspendedProcesses: [{ ProcessName: 'Launch', SuspensionReason: 'User suspended' }],
  },
}

/** Judges a healthy group of one with the given changes, ten minutes after an apply began. */
export function judge({ group, ...changes }: Changes, context: Partial<JudgeContext> = {}) {
  const healthy = {
    MinSize: 1,
    MaxSize: 1,
    DesiredCapacity: 1,
    LaunchTemplate: template('2'),
    Instances: [instance()],
  }
  const view = judgeAutoScalingGroup(
    {
      place: { partition: 'aws', region: 'eu-west-1', account: '123456789012' },
      group: { ...healthy, ...group } as AutoScalingGroup,
      appliedTemplates: [],
      managedByEks: false,
      refreshUnchangedMs: 0,
      serverTime: SERVER_TIME,
      activities: [],
      templates: [],
      seen: new Map(),
      ...changes,
    },
    {
      applied: true,
      rolloutAgeMs: 600_000,
      checkVersions: true,
      provenVersions: new Set(),
      ...context,
    },
  )
  return { ...view, codes: view.problems.map(({ code }) => code) }
}
