import { describe, expect, test } from '@jest/globals'
import { discover } from '../../../src/targets/aws-asg/discover.js'
import {
  answer,
  answerOnce,
  error,
  FAILED_REPLIES,
  GROUP_ARN,
  ok,
  readOnce,
  TARGET_GROUP_ARN,
  useMockApi,
} from '../aws/mock-api.js'
import { instance, template } from './fixtures.js'

useMockApi()
const read = () => readOnce(discover, GROUP_ARN)

/** It is short of instances, on `$Latest` and behind no target group, so reading it takes every action. */
const GROUP = {
  AutoScalingGroupName: 'web',
  MinSize: 2,
  MaxSize: 2,
  DesiredCapacity: 2,
  LaunchTemplate: template('$Latest'),
  Instances: [instance()],
}
const groups = (changes = {}) => ok({ AutoScalingGroups: [{ ...GROUP, ...changes }] })
const passing = (instanceId: string) => ({
  instanceId,
  instanceStatus: { status: 'ok' },
  systemStatus: { status: 'ok' },
})
const REPLIES = {
  DescribeAutoScalingGroups: groups(),
  DescribeInstanceRefreshes: ok({ InstanceRefreshes: [] }),
  DescribeScalingActivities: ok({ Activities: [] }),
  DescribeLaunchTemplates: ok({
    launchTemplates: [{ launchTemplateId: 'lt-1', defaultVersionNumber: 1, latestVersionNumber: 2 }],
  }),
  DescribeInstanceStatus: ok({ instanceStatusSet: [passing('i-1')] }),
}

test('complete replies give the group and its instances', async () => {
  answer(REPLIES)
  expect((await read()).view).toMatchObject({
    desired: 2,
    members: [{ key: 'i-1', version: 'app:2', current: true, check: { health: 'healthy' } }],
    problems: [],
  })
})

test('a group at rest behind a target group takes two requests, and links to the target group', async () => {
  const atRest = { DesiredCapacity: 1, LaunchTemplate: template('2'), TargetGroupARNs: [TARGET_GROUP_ARN] }
  answerOnce('DescribeAutoScalingGroups', groups(atRest))
  answerOnce('DescribeInstanceRefreshes', REPLIES.DescribeInstanceRefreshes)
  expect((await read()).linked).toEqual([TARGET_GROUP_ARN])
})

describe('paging', () => {
  const emptyFirstPage = () =>
    answerOnce('DescribeAutoScalingGroups', ok({ AutoScalingGroups: [], NextToken: 'two' }), {
      NextToken: undefined,
    })

  test('the group is found on a later page', async () => {
    emptyFirstPage()
    const second = answerOnce('DescribeAutoScalingGroups', groups(), { NextToken: 'two' })
    answer(REPLIES)
    expect((await read()).view).toMatchObject({ members: [{ key: 'i-1' }] })
    expect(second.isDone()).toBe(true)
  })

  test('a later page that fails is a failed read, not a missing group', async () => {
    emptyFirstPage()
    answer({ ...REPLIES, DescribeAutoScalingGroups: error(500, 'InternalFailure') })
    await expect(read()).rejects.toMatchObject({ kind: 'transient' })
  })

  test('status checks are read for 100 instances at a time', async () => {
    const ids = Array.from({ length: 101 }, (_, index) => `i-${index}`)
    for (const batch of [ids.slice(0, 100), ids.slice(100)]) {
      const parameters = { 'InstanceId.1': batch[0], 'InstanceId.101': undefined }
      answerOnce('DescribeInstanceStatus', ok({ instanceStatusSet: batch.map(passing) }), parameters)
    }
    const Instances = ids.map((InstanceId) => instance({ InstanceId }))
    answer({ ...REPLIES, DescribeAutoScalingGroups: groups({ Instances }) })
    expect((await read()).view).toMatchObject({
      members: ids.map((key) => ({ key, check: { health: 'healthy' } })),
    })
  })
})

describe.each([
  ['autoscaling', 'DescribeAutoScalingGroups'],
  ['autoscaling', 'DescribeInstanceRefreshes'],
  ['autoscaling', 'DescribeScalingActivities'],
  ['ec2', 'DescribeLaunchTemplates'],
  ['ec2', 'DescribeInstanceStatus'],
])('%s:%s', (service, action) => {
  test.each(FAILED_REPLIES)('%s fails the read', async (_, reply, kind, message) => {
    answer({ ...REPLIES, [action]: reply })
    await expect(read()).rejects.toMatchObject({
      kind,
      message: expect.stringContaining(`${service}:${action} ${message}`),
    })
  })
})

test('a request that is throttled once is repeated', async () => {
  answerOnce('DescribeAutoScalingGroups', error(400, 'Throttling'))
  answer(REPLIES)
  expect((await read()).view).toMatchObject({ desired: 2 })
})

test.each([
  ['is not listed', ok({ AutoScalingGroups: [] }), 'eu-west-1 has no Auto Scaling group of that name.'],
  ['is being deleted', groups({ Status: 'Delete in progress' }), 'The Auto Scaling group is being deleted.'],
])('a group that %s is gone', async (_, reply, message) => {
  answer({ ...REPLIES, DescribeAutoScalingGroups: reply })
  await expect(read()).rejects.toMatchObject({ kind: 'gone', message })
})

test.each([
  ['no desired capacity', { DesiredCapacity: undefined }],
  ['no minimum size', { MinSize: undefined }],
  ['an instance with no id', { Instances: [instance({ InstanceId: undefined })] }],
])('a group with %s is an incomplete reply', async (_, changes) => {
  answer({ ...REPLIES, DescribeAutoScalingGroups: groups(changes) })
  await expect(read()).rejects.toThrow(
    'autoscaling:DescribeAutoScalingGroups failed: the reply was incomplete',
  )
})

test('an instance that EC2 does not know yet means that the group changed during the read', async () => {
  answer({ ...REPLIES, DescribeInstanceStatus: error(400, 'InvalidInstanceID.NotFound') })
  await expect(read()).rejects.toMatchObject({ kind: 'changed' })
})
