import { describe, expect, test } from '@jest/globals'
import type { TargetVerdict } from '../../src/health/verdict.js'
import { renderAnnotation } from '../../src/report/annotation.js'
import { renderComment } from '../../src/report/markdown/document.js'
import { renderStatusLine } from '../../src/report/status-line.js'
import type { Recovery, Report } from '../../src/report/report.js'
import {
  group,
  HEALTHY_GROUP,
  inOrder,
  instance,
  RELEASE_PLAN,
  report,
  UNHEALTHY_GROUP,
  sickInstance,
  unfolded,
} from './samples.js'

const old = (name: string) => instance(name, { current: false, status: 'converging', version: 'web-v1' })
const HELD = group('web', [sickInstance('n1'), old('o1'), old('o2')], {
  desired: 2,
  reason: '0 of 2 instances healthy',
})
const DOWN = group('web', [sickInstance('n1')], { outageMs: 120_000 })
const service = (overrides: Partial<TargetVerdict>) =>
  group('site', [], { kind: 'url', title: 'URL', role: 'service', serving: undefined, ...overrides })
const finding = (code: string) => ({ code, target: HELD.id, message: `Saw ${code}`, fix: `Mend ${code}` })
const failed = (overrides: Partial<Report>) =>
  report({
    result: 'failed',
    failureReason: 'health-failed',
    message: 'web: 0 of 2 instances healthy',
    ...overrides,
  })
const seen = (facts: Report) => unfolded(renderComment(facts, 'full'))

test.each([
  ['old instances serve', [HELD], 'No sign of impact'],
  ['half the fleet serves', [UNHEALTHY_GROUP], 'Possibly affected: `web` is below'],
  ['none serves', [DOWN], 'Likely affected:** no instance of `web` has served for 2m'],
  ['no check has reported', [{ ...HEALTHY_GROUP, serving: 0 }], 'Possibly affected: no instance'],
  ['a URL fails', [HEALTHY_GROUP, service({ status: 'converging' })], 'Possibly affected: `site`'],
  [
    'a load balancer fails by itself',
    [HEALTHY_GROUP, service({ role: 'balancer', status: 'failed', serving: 2 })],
    'Possibly',
  ],
  ['a group is unread', [{ ...HEALTHY_GROUP, unread: true }], 'Unknown: `web` could not be read'],
  ['a group is unchecked', [{ ...HELD, serving: undefined }], 'Unknown: no health check'],
  [
    'something is not gated',
    [HEALTHY_GROUP, service({ kind: 'unwatched', title: 'not gated', status: 'unverified' })],
    'Unknown',
  ],
])('what users see when %s', (_name, targets, answer) => {
  expect(/Users:.*/.exec(seen(failed({ targets })))![0]).toContain(answer)
})

test('a failed apply with no reading says that the impact is unknown', () => {
  expect(seen(failed({ failureReason: 'apply-failed', plan: RELEASE_PLAN }))).toMatch(/Users:.*Unknown/)
})

test('an outage is in the title', () => {
  expect(seen(report({ result: 'running', targets: [DOWN] }))).toMatch(/^## 🚨 .*no instance serves/)
})

test('of several findings, one cause and its fix are in view, and the rest are folded', () => {
  const facts = failed({
    targets: [HELD],
    findings: ['crash-loop', 'probes-blocked', 'boot-log'].map(finding),
  })
  expect(seen(facts).match(/(Saw|Mend) \S+/g)).toEqual(['Saw probes-blocked', 'Mend probes-blocked'])
  expect(renderComment(facts, 'full')).toMatch(inOrder('Mend crash-loop', 'Mend boot-log'))
})

test('in an outage with no known cause, the thing to do is to end it', () => {
  const facts = failed({ targets: [DOWN], findings: ['outage', 'probes-rejected'].map(finding) })
  expect(seen(facts).match(/(Saw|Mend) \S+/g)).toEqual(['Saw probes-rejected', 'Mend outage'])
})

test('a stack with no fleet shows no warning', () => {
  const comment = seen(report({ result: 'unverified', message: 'Nothing to gate', plan: RELEASE_PLAN }))
  expect(comment).toMatch(/^## ℹ️ Applied, with no fleet to check/)
  expect(comment).not.toMatch(/⚠️|✅|impact/)
})

describe('a rollback', () => {
  const after = (before: TargetVerdict, overrides: Partial<Recovery> = {}) =>
    failed({
      targets: [before],
      findings: ['crash-loop', 'probes-rejected'].map(finding),
      recovery: {
        status: 'recovered',
        message: 'Returned.',
        commit: '1a2b3c4d5e',
        notReverted: [],
        targets: [HEALTHY_GROUP],
        findings: [],
        ...overrides,
      },
    })

  test('leads with the recovery, and has one thing to do', () => {
    expect(seen(after(HELD))).toMatch(
      inOrder(
        '^## ↩️',
        'Recovered',
        'Users',
        'Serving now.*2 instances.*restored',
        'To do.*Revert',
        'Saw crash-loop',
      ),
    )
    expect(seen(after(HELD))).not.toContain('Mend')
    expect(renderComment(after(HELD), 'full')).toContain('2 old serving, 1 new sick')
    expect(renderComment(after(HELD), 'full')).not.toMatch(/0\/2|0 of 2 instances/)
  })

  test('does not hide the outage that it ended', () => {
    expect(seen(after(DOWN))).toMatch(/Before the rollback.*no instance of `web` served for 2m/)
  })

  test.each(['running', 'failed'] as const)(
    'that is %s does not pass an earlier reading off as the present',
    (status) => {
      const comment = seen(after(HELD, { status, targets: [] }))
      expect(comment).toMatch(inOrder('Users:.*Unknown', 'Serving before the rollback'))
      expect(comment).not.toMatch(/No sign of impact|Serving now/)
    },
  )

  test.each([
    ['running', 'rolling back'],
    ['recovered', 'rolled back'],
    ['failed', 'so did its rollback'],
    ['refused', 'rollback refused'],
  ] as const)('that is %s is in the commit status and the annotation', (status, words) => {
    expect(renderStatusLine(after(HELD, { status })).slice(0, 40)).toContain(words)
    expect(renderAnnotation(after(HELD, { status })).title).toContain(words)
  })
})
