import { describe, expect, test } from '@jest/globals'
import { discover } from '../../../src/targets/aws-target-group/discover.js'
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
import { row } from './fixtures.js'

useMockApi()
const read = () => readOnce(discover, TARGET_GROUP_ARN)

const GROUP = {
  AutoScalingGroupName: 'web',
  AutoScalingGroupARN: GROUP_ARN,
  MinSize: 1,
  MaxSize: 1,
  DesiredCapacity: 1,
  TargetGroupARNs: [TARGET_GROUP_ARN],
  Instances: [{ InstanceId: 'i-1' }],
}
const REPLIES = {
  DescribeTargetGroups: ok({ TargetGroups: [{ TargetType: 'instance' }] }),
  DescribeTargetHealth: ok({ TargetHealthDescriptions: [row('i-1', 'healthy')] }),
  DescribeAutoScalingGroups: ok({ AutoScalingGroups: [GROUP] }),
}

test('complete replies give the targets, and link to the group behind them', async () => {
  answer(REPLIES)
  expect(await read()).toMatchObject({
    linked: [GROUP_ARN],
    view: { groups: [GROUP_ARN], endpoints: [], rows: [{ key: 'i-1', health: 'healthy' }], problems: [] },
  })
})

test('a target group of IP addresses does not list Auto Scaling groups', async () => {
  answerOnce('DescribeTargetGroups', ok({ TargetGroups: [{ TargetType: 'ip' }] }))
  answerOnce('DescribeTargetHealth', ok({ TargetHealthDescriptions: [row('10.0.0.5', 'healthy')] }))
  expect(await read()).toMatchObject({ linked: [], view: { endpoints: [{ key: '10.0.0.5' }] } })
})

describe("paging through the region's Auto Scaling groups", () => {
  function firstPage() {
    const unrelated = { ...GROUP, AutoScalingGroupName: 'api', TargetGroupARNs: [] }
    const page = ok({ AutoScalingGroups: [unrelated], NextToken: 'two' })
    answerOnce('DescribeAutoScalingGroups', page, { NextToken: undefined })
  }

  test('an attached group on a later page is linked', async () => {
    firstPage()
    const second = answerOnce('DescribeAutoScalingGroups', REPLIES.DescribeAutoScalingGroups, {
      NextToken: 'two',
    })
    answer(REPLIES)
    expect((await read()).linked).toEqual([GROUP_ARN])
    expect(second.isDone()).toBe(true)
  })

  test.each(FAILED_REPLIES.filter(([, , kind]) => kind !== 'denied'))(
    '%s on a later page fails the read',
    async (_, reply, kind, message) => {
      firstPage()
      answer({ ...REPLIES, DescribeAutoScalingGroups: reply })
      await expect(read()).rejects.toMatchObject({
        kind,
        message: `autoscaling:DescribeAutoScalingGroups ${message}`,
      })
    },
  )

  test('AccessDenied is a warning, and leaves the target group unverified', async () => {
    answer({ ...REPLIES, DescribeAutoScalingGroups: error(403, 'AccessDenied') })
    expect(await read()).toMatchObject({
      linked: [],
      view: { problems: [{ code: 'groups-unknown', unverified: true }] },
      warnings: [
        'Other Auto Scaling groups behind the target groups are not checked. Permission autoscaling:DescribeAutoScalingGroups was denied: why',
      ],
    })
  })
})

describe.each(['DescribeTargetGroups', 'DescribeTargetHealth'])('%s', (action) => {
  test.each(FAILED_REPLIES)('%s fails the read', async (_, reply, kind, message) => {
    answer({ ...REPLIES, [action]: reply })
    await expect(read()).rejects.toMatchObject({
      kind,
      message: expect.stringContaining(`elasticloadbalancing:${action} ${message}`),
    })
  })

  test('TargetGroupNotFound means that the target group is gone', async () => {
    answer({ ...REPLIES, [action]: error(400, 'TargetGroupNotFound') })
    await expect(read()).rejects.toMatchObject({ kind: 'gone', message: 'why' })
  })
})

test.each([
  ['DescribeTargetGroups', 'no target group', { TargetGroups: [] }],
  [
    'DescribeTargetHealth',
    'a target with no id',
    { TargetHealthDescriptions: [{ TargetHealth: { State: 'unhealthy' } }] },
  ],
])('%s with %s is an incomplete reply', async (action, _, result) => {
  answer({ ...REPLIES, [action]: ok(result) })
  await expect(read()).rejects.toThrow(`elasticloadbalancing:${action} failed: the reply was incomplete`)
})
