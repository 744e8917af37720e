import type { Activity, AutoScalingGroup, Instance } from '@aws-sdk/client-auto-scaling'
import { judgeAutoScalingGroup } from '../../../src/targets/aws-asg/judge.js'
import type { AutoScalingGroupSnapshot } from '../../../src/targets/aws-asg/snapshot.js'
import type { JudgeContext } from '../../../src/health/watcher.js'

/** Years away from any machine's clock, so that a judge that read its own would fail. */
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

type Changes = Partial<Omit<AutoScalingGroupSnapshot, 'group'>> & { group?: Partial<AutoScalingGroup> }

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
