import { expect, test } from '@jest/globals'
import { checkProof, nothingRan } from '../../../src/health/judge/missing-proof.js'
import { groupView, judge, member, target } from './views.js'

test.each([
  ['scaled to zero before the release ran', groupView([], { whenEmpty: 'allowed' }), [], true],
  ['scaled to zero after the release ran', groupView([], { whenEmpty: 'allowed' }), ['v2'], false],
  ['is empty on purpose', groupView([], { whenEmpty: 'intended' }), [], false],
  ['has an instance', groupView([member('a')], { whenEmpty: 'allowed' }), [], false],
])('a group that %s', (_, web, provenVersions, isReported) => {
  const message = 'web has scaled to zero, so no instance has run this release'
  expect(nothingRan(judge({ web }).web, new Set(provenVersions))).toMatchObject(
    isReported ? [{ code: 'nothing-ran', message, unverified: true }] : [],
  )
})

const FAILS = { certainty: 'certain', graces: 0 }
const gap = { code: 'gap', message: 'It is v1.2. Nothing shows it.', fix: 'Show it.', unverified: true }
const quota = { code: 'quota', message: 'Over quota', fix: 'Ask for more.', fails: FAILS }
const NO_CHECK = 'No health check shows that web serves'

const check = (changes, problems, options = {}) =>
  checkProof(
    { target: target('web'), counts: { healthy: 1 }, ready: true, verified: true, ...changes },
    problems,
    { required: false, allRead: true, ...options },
  )

test.each([
  // The case, the judgement, its problems, the options; then the messages, the missing proof, and whether that is all that is wrong.
  ['is verified', {}, [], { required: true }, [], undefined, false],
  [
    'is not ready',
    { ready: false, verified: false },
    [gap, quota],
    {},
    ['fails: Over quota'],
    undefined,
    false,
  ],
  ['reports a missing proof', {}, [gap], {}, [gap.message], gap.message, true],
  [
    'reports a missing proof and has no check',
    { verified: false },
    [gap],
    {},
    [gap.message],
    gap.message,
    true,
  ],
  [
    'reports a missing proof and a failure',
    {},
    [gap, quota],
    {},
    ['fails: Over quota', gap.message],
    gap.message,
    false,
  ],
  [
    'reports a missing proof that is required',
    {},
    [gap],
    { required: true },
    ['fails: It is v1.2. Nothing shows it, and require-health-checks is on'],
    gap.message,
    true,
  ],
  [
    'reports a required proof while another target is unread',
    {},
    [gap],
    { required: true, allRead: false },
    ['It is v1.2. Nothing shows it, and require-health-checks is on'],
    gap.message,
    true,
  ],
  ['has no check', { verified: false }, [], {}, [NO_CHECK], undefined, true],
  [
    'has no check, and one is required',
    { verified: false },
    [],
    { required: true },
    [`fails: ${NO_CHECK}, and require-health-checks is on`],
    undefined,
    true,
  ],
  [
    'has no check while another target is unread',
    { verified: false },
    [],
    { required: true, allRead: false },
    [],
    undefined,
    true,
  ],
])('a target that %s', (_, changes, problems, options, messages, missingProof, lacksProofOnly) => {
  const proof = check(changes, problems, options)
  expect(proof.problems.map(({ fails, message }) => (fails ? `fails: ${message}` : message))).toEqual(
    messages,
  )
  expect([proof.missingProof, proof.lacksProofOnly]).toEqual([missingProof, lacksProofOnly])
})

test('a required proof fails with certainty and no grace period, and its fix names health-exclude', () => {
  expect(check({}, [gap], { required: true }).problems).toMatchObject([
    { fails: FAILS, fix: 'Show it. To deploy without that proof, list the target in health-exclude.' },
  ])
})

test.each([
  ['an unproven service', 'service', [gap], 0],
  ['a proven service', 'service', [], 1],
  ['an unproven group', 'group', [gap], 1],
])('the healthy count of %s', (_, role, problems, healthy) => {
  expect(check({ target: target('web', role) }, problems).counts).toEqual({ healthy })
})
