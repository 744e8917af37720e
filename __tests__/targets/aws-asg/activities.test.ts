import { describe, expect, test } from '@jest/globals'
import { activity, judge } from './fixtures.js'

const failed = (StatusMessage: string, secondsAgo = 10) =>
  activity(`Launching a new EC2 instance.  Status Reason: ${StatusMessage}`, secondsAgo, {
    StatusCode: 'Failed',
    StatusMessage,
  })
const launch = (id: string, secondsAgo: number, changes = {}) =>
  activity(`Launching a new EC2 instance: ${id}`, secondsAgo, changes)
const removal = (id: string, secondsAgo: number, reason: string) =>
  activity(`Terminating EC2 instance: ${id}`, secondsAgo, {
    Cause: `an instance was taken out of service in response to ${reason}.`,
  })

describe('launch errors', () => {
  test.each([
    [
      'You have requested more vCPU capacity than your current vCPU limit of 32 allows',
      'quota-exceeded',
      true,
    ],
    ['Max spot instance count exceeded', 'quota-exceeded', true],
    ['Termination Reason: Client.VolumeLimitExceeded: Volume limit exceeded', 'quota-exceeded', true],
    [
      "There are not enough free addresses in subnet 'subnet-1' to satisfy the request",
      'ip-range-exhausted',
      true,
    ],
    ["The image id '[ami-1]' does not exist", 'image-missing', true],
    ['You are not authorized to use launch template: lt-1', 'identity-denied', true],
    ['Termination Reason: Client.InvalidKMSKey.InvalidState', 'identity-denied', true],
    ["The key pair 'deploy' does not exist", 'launch-error', true],
    ["AMI 'ami-1' is pending, and cannot be run", 'image-missing', false],
    ['Invalid IAM Instance Profile ARN', 'identity-denied', false],
    ['Could not launch Spot Instances. InsufficientInstanceCapacity', 'stockout', false],
    ['Your Spot request price of 0.01 is lower than the minimum required', 'stockout', false],
    ['Request limit exceeded', 'launch-error', false],
    ['Termination Reason: Client.InternalError: Client error on launch', 'identity-denied', true],
    ['Termination Reason: Server.InternalError: Internal error on launch', 'launch-error', false],
    ['Termination Reason: Server.SpotInstanceTermination: Spot instance termination', 'stockout', false],
    [
      'Your requested instance type (g4dn.xlarge) is not supported in your requested Availability Zone (ca-central-1d)',
      'launch-error',
      false,
    ],
    ['Insufficient capacity. Launching EC2 instance failed.', 'stockout', false],
  ])('%s', (said, code, fails) => {
    const [problem] = judge({ activities: [failed(said)] }).problems
    expect(problem).toMatchObject({ code, message: `Instances cannot be launched: ${said}` })
    expect(problem?.fails).toEqual(
      fails ? { certainty: 'heuristic', graces: 2, whileStalled: true } : undefined,
    )
  })

  test.each([
    ['from before the apply', [failed('no', 700)], []],
    [
      'followed by a launch that got an instance',
      [launch('i-2', 5, { StatusCode: 'MidLifecycleAction' }), failed('no')],
      [],
    ],
    [
      'followed by an attempt that has none yet',
      [activity('Launching a new EC2 instance', 5, { StatusCode: 'InProgress' }), failed('no')],
      ['launch-error'],
    ],
    ['beside a launch that worked', [launch('i-2', 10), failed('no')], ['launch-error']],
    [
      'of the warm pool',
      [activity('Launching a new EC2 instance into warm pool', 5, { StatusCode: 'Failed' })],
      [],
    ],
  ])('an error %s', (_, activities, codes) => expect(judge({ activities }).codes).toEqual(codes))

  test('an error in rebalancing zones does not fail a refresh that is warming up', () => {
    const Cause = 'instances were launched to balance instances in zones eu-west-1a with other zones.'
    expect(judge({ activities: [{ ...failed('Max spot instance count exceeded'), Cause }] }).codes).toEqual(
      [],
    )
  })
})

describe('crash loops', () => {
  const SICK = 'an ELB system health check failure'
  const seen = new Map([
    ['i-a', 'app:2'],
    ['i-b', 'app:2'],
    ['i-old', 'app:1'],
  ])
  const twice = (reason: string, first = 'i-a') => [
    launch(first, 300),
    removal(first, 200, reason),
    launch('i-b', 200),
    removal('i-b', 100, reason),
  ]

  test('a replacement that is itself replaced', () => {
    expect(
      judge({ seen, activities: twice(SICK), group: { HealthCheckGracePeriod: 90 } }).problems,
    ).toMatchObject([
      {
        message:
          'No instance of app:2 has become healthy. i-a was replaced, and so was its replacement i-b: it was given 1m40s, with a health check grace period of 1m30s.',
        fails: { certainty: 'heuristic', graces: 0 },
      },
    ])
  })

  test('the same when the group launches before it terminates', () => {
    const Cause = 'an instance was launched in response to an unhealthy instance needing to be replaced.'
    const activities = [
      launch('i-a', 300),
      launch('i-b', 210, { Cause }),
      removal('i-a', 200, SICK),
      removal('i-b', 100, SICK),
    ]
    expect(judge({ seen, activities }).codes).toEqual(['crash-loop'])
  })

  test.each([
    ['Spot interruptions', twice('an EC2 Spot Instance interruption notice')],
    ['a refresh', twice('an instance refresh')],
    ['the first replacement of a sick old version', twice(SICK, 'i-old')],
  ])('is not seen in %s', (_, activities) => expect(judge({ seen, activities }).codes).toEqual([]))
})
