import { expect, test } from '@jest/globals'
import { launchProblems } from '../../../src/targets/shared/gcp/launch-errors.js'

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
