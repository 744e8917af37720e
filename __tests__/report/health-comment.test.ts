import { describe, expect, test } from '@jest/globals'
import { renderComment } from '../../src/report/markdown/document.js'
import type { Recovery } from '../../src/report/report.js'
import {
  group,
  HEALTHY_GROUP,
  inOrder,
  instance,
  report,
  UNHEALTHY_GROUP,
  sickInstance,
  TIMED_OUT,
  unfolded,
} from './samples.js'

describe('a failed gate', () => {
  const comment = renderComment(TIMED_OUT, 'full')

  test('gives the verdict, the cause and the fix before the instances', () => {
    expect(comment).toMatch(
      inOrder(
        '^## ❌ Not healthy in time · `web`',
        'healthy after 30m',
        'No firewall rule',
        'Allow it for the tag web',
        'web-x1',
        'web-x2',
      ),
    )
  })

  test('has one row an instance, with the result of every check and a link', () => {
    expect(comment).toMatch(
      /\[`web-x1`\]\(https:\/\/console\S+\)<br><sub>us-central1-a<\/sub> \| current&nbsp;`web-v2` \| RUNNING \| TIMEOUT \| UNHEALTHY \|/,
    )
    expect(comment).toContain('health check times out')
  })

  test('folds healthy groups and the plan', () => {
    expect(comment).toMatch(inOrder('api-z1', 'google_sql_database'))
    expect(unfolded(comment)).not.toMatch(/api-z1|google_sql_database/)
  })

  test('leaves console output out of a summary', () => {
    expect(comment).toContain('nginx: ready')
    expect(renderComment(TIMED_OUT, 'summary')).not.toContain('nginx: ready')
  })
})

test.each([
  ['half unhealthy', UNHEALTHY_GROUP, '🟩🟩🟩🟩🟩🟥🟥🟥🟥🟥'],
  [
    'one sick in a hundred',
    group('web', [sickInstance('a')], { healthy: 99, desired: 100 }),
    '🟩🟩🟩🟩🟩🟩🟩🟩🟩🟥',
  ],
  ['complete but still rolling', { ...HEALTHY_GROUP, status: 'converging' as const }, '🟩🟩🟩🟩🟩🟩🟩🟩🟩⬜'],
  ['with no instance yet', group('web', [], { status: 'converging', desired: 3 }), '⬜⬜⬜⬜⬜⬜⬜⬜⬜⬜'],
])('the bar of a group that is %s', (_name, target, bar) => {
  expect(renderComment(report({ result: 'running', targets: [target] }), 'full')).toContain(bar)
})

test('a failed group states its cause once, and shows its unhealthy instances before its old ones', () => {
  const cause = 'Crash loop: web-x1 was recreated twice'
  const looping = instance('web-x1', {
    status: 'failed',
    sick: true,
    serving: false,
    version: 'web-20260302100000123400000001',
  })
  const old = instance('web-w1', { status: 'converging', current: false })
  const targets = [group('web', [looping, old], { status: 'failed', reason: cause })]
  const findings = [{ code: 'crash-loop', target: targets[0].id, message: cause, fix: 'Read the boot log' }]
  const comment = renderComment({ ...TIMED_OUT, message: `web: ${cause}`, targets, findings }, 'full')
  expect(comment.split(cause)).toHaveLength(2)
  expect(comment).toMatch(
    inOrder('Read the boot log', '🟥', '🔴.*web-x1.*new.*`web-…100000`', '🔵.*web-w1.*old'),
  )
})

test('a large group folds its healthy instances away from the unhealthy one', () => {
  const instances = [
    sickInstance('bad'),
    ...Array.from({ length: 20 }, (_, index) => instance(`ok-${index}`)),
  ]
  const comment = renderComment({ ...TIMED_OUT, targets: [group('web', instances)] }, 'full')
  expect(comment).toMatch(inOrder('`bad`', '20 healthy instances', '`ok-19`'))
  expect(unfolded(comment)).not.toContain('ok-')
})

test('an unverified group is in plain view, and nothing about it is green', () => {
  const running = instance('web-1', {
    status: 'unverified',
    check: undefined,
    serving: undefined,
    balancers: [],
    reason: 'running',
  })
  const target = group('web', [running], {
    status: 'unverified',
    serving: undefined,
    reason: '1 of 1 instance running',
  })
  const comment = renderComment(
    report({ result: 'unverified', message: target.reason, targets: [target] }),
    'full',
  )
  expect(unfolded(comment)).toMatch(inOrder('Health not verified', 'web-1'))
  expect(comment).not.toMatch(/✅|🟩|🟢|healthy/iu)
})

test('a group that cannot be read is not shown as it last was', () => {
  const target = { ...HEALTHY_GROUP, status: 'converging' as const, unread: true, reason: 'cannot be read' }
  const comment = renderComment(
    report({ result: 'failed', failureReason: 'cloud-access', targets: [target] }),
    'full',
  )
  expect(comment).toMatch(inOrder('Health unknown', 'as last read'))
  expect(comment).not.toMatch(/✅|🟩/u)
})

test('a running gate says how long it has waited and must still wait', () => {
  const gate = { elapsedMs: 95_000, timeoutMs: 1_800_000, window: { heldMs: 12_000, requiredMs: 30_000 } }
  const comment = renderComment(report({ result: 'running', targets: [HEALTHY_GROUP], gate }), 'full')
  expect(comment).toMatch(inOrder('^## ⏳ Rolling out', '12s of 30s', '1m35s of at most 30m'))
})

test('a cancelled run says so', () => {
  const cancelled = report({ result: 'failed', failureReason: 'cancelled', message: 'State was saved.' })
  expect(renderComment(cancelled, 'full')).toMatch(/^## 🛑 Cancelled · `web`\n\n\*\*State was saved\./)
})

describe('a rollback', () => {
  const recovery: Recovery = {
    status: 'recovered',
    message: 'web is healthy again',
    commit: '1a2b3c4d5e',
    notReverted: ['google_storage_bucket.assets'],
    targets: [HEALTHY_GROUP],
    findings: [],
  }

  test('shows the recovery, what is still to do, and the failed release with its cause', () => {
    const comment = renderComment({ ...TIMED_OUT, result: 'rolled-back', recovery }, 'full')
    expect(comment).toMatch(
      inOrder('Release failed, rolled back', 'Recovered', '1a2b3c4', 'No firewall rule', 'web-y1', 'web-x1'),
    )
    expect(unfolded(comment)).toMatch(
      inOrder('The code still holds the bad change', 'Not reverted', 'google_storage_bucket.assets'),
    )
  })

  test('on request shows the fleet that it returned to', () => {
    const requested = report({
      command: 'rollback',
      targets: [HEALTHY_GROUP],
      recovery: { ...recovery, targets: [] },
    })
    const comment = renderComment(requested, 'full')
    expect(comment).toMatch(inOrder('^## ↩️ Rolled back', 'healthy again', 'restored', 'web-y1'))
    expect(comment).not.toMatch(/WARNING|⚠️|bad change|failed/)
  })

  test('that was refused leaves the unhealthy instances in view', () => {
    const refused = {
      ...recovery,
      status: 'refused' as const,
      message: 'It would replace a subnet',
      targets: [],
    }
    const comment = unfolded(renderComment({ ...TIMED_OUT, recovery: refused }, 'full'))
    expect(comment).toMatch(
      inOrder('^## ❌', 'The rollback was refused', 'It would replace a subnet', 'web-x1'),
    )
  })
})
