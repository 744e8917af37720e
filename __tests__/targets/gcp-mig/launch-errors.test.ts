import { expect, test } from '@jest/globals'
import { launchProblems, type LaunchSnapshot } from '../../../src/targets/shared/gcp/launch-errors.js'
import { CONTEXT, failedLaunch, showProblem } from '../gcp/fixtures.js'
import { APPLY_START, NOW } from './fixtures.js'

const error = { code: 'PERMISSIONS_ERROR', message: "Required 'compute.subnetworks.use' permission" }
const instances = [{ instance: 'web-1', lastAttempt: { errors: { errors: [error] } } }]

test.each([
  ['two minutes into an apply, which may have granted it', true, 2, false],
  ['seven minutes into one', true, 7, true],
  ['when nothing was applied', false, 0, true],
])('a denied permission %s', (_, applied, minutes, fails) => {
  const context = { applied, rolloutAgeMs: minutes * 60_000 }
  const [problem] = launchProblems({ instances, listedErrors: [] }, false, context)
  expect([problem.code, problem.fails !== undefined]).toEqual(['identity-denied', fails])
})

const ENDS_GATE = 'heuristic after 2, while stalled'

function problems(snapshot: Partial<LaunchSnapshot>, missing = false, earlier: string[] = []) {
  const context = { ...CONTEXT, earlierEvents: new Set(earlier) }
  return launchProblems(
    { instances: [], listedErrors: [], serverTime: NOW, ...snapshot },
    missing,
    context,
  ).map(showProblem)
}

test.each([
  ['ZONE_RESOURCE_POOL_EXHAUSTED', 'No capacity', 'stockout', 'note'],
  ['QUOTA_EXCEEDED', 'No CPUs left', 'quota-exceeded', ENDS_GATE],
  ['IP_SPACE_EXHAUSTED', 'The subnet is full', 'ip-range-exhausted', ENDS_GATE],
  ['RESOURCE_NOT_FOUND', 'The image was not found', 'image-missing', ENDS_GATE],
  ['SERVICE_ACCOUNT_ACCESS_DENIED', 'No access', 'identity-denied', ENDS_GATE],
  ['RESOURCE_NOT_FOUND', 'The disk was not found', 'launch-error', ENDS_GATE],
  [
    'INTERNAL_ERROR',
    'Not QUOTA, STOCKOUT, IP_SPACE, PERMISSION or a NOT_FOUND image',
    'launch-error',
    'note',
  ],
])('%s: %s', (code, message, cause, effect) => {
  expect(problems({ instances: [failedLaunch('a', code, message)] })).toEqual([
    `${cause} (${effect}): Instances cannot be created (${code}): ${message}`,
  ])
})

const QUOTA = { code: 'QUOTA_EXCEEDED', message: 'No CPUs left' }
const failing = (name: string) => failedLaunch(name, QUOTA.code, QUOTA.message)
const listedAt = (time: number, listed = QUOTA) => [
  { timestamp: new Date(time).toISOString(), error: listed },
]
const quota = (effect: string) => [
  `quota-exceeded (${effect}): Instances cannot be created (QUOTA_EXCEEDED): No CPUs left`,
]

test.each([
  ['is only a note', { instances: [failing('a')], listedErrors: listedAt(APPLY_START - 1) }, quota('note')],
  [
    'counts once it is listed again',
    { instances: [failing('a')], listedErrors: listedAt(APPLY_START) },
    quota(ENDS_GATE),
  ],
  [
    'is not renewed by another error',
    { instances: [failing('a')], listedErrors: listedAt(NOW, error) },
    quota('note'),
  ],
  [
    'gives way to the same error on another VM',
    { instances: [failing('b'), failing('a')] },
    quota(ENDS_GATE),
  ],
  ['is dropped once the VM runs', { instances: [{ ...failing('a'), instanceStatus: 'RUNNING' }] }, []],
])('an error from before the apply %s', (_name, snapshot, expected) => {
  expect(problems(snapshot, false, ['a QUOTA_EXCEEDED'])).toEqual(expected)
})

test.each([
  ['ACTIVE', 'NOT_ENOUGH_QUOTA_AVAILABLE', true, 'quota-exceeded'],
  ['ERROR', 'CUSTOM_METRIC_INVALID', true, 'launch-error'],
  ['ACTIVE', 'CUSTOM_METRIC_INVALID', true, undefined],
  ['ERROR', 'NOT_ENOUGH_QUOTA_AVAILABLE', false, undefined],
])('an autoscaler that is %s with %s, when VMs are missing: %s', (status, type, missing, cause) => {
  expect(
    problems({ autoscaler: { status, statusDetails: [{ type, message: 'Cannot scale' }] } }, missing),
  ).toEqual(
    cause
      ? [`${cause} (${ENDS_GATE}): Instances cannot be created (${type}): the autoscaler says: Cannot scale`]
      : [],
  )
})
