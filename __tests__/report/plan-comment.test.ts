import { expect, test } from '@jest/globals'
import type { AttributeChange } from '../../src/core/plan.js'
import { renderComment } from '../../src/report/markdown/document.js'
import { change, plan, RELEASE_PLAN, report } from './samples.js'

const PLANNED = report({
  result: 'planned',
  command: 'plan',
  message: 'Plan 4f9c2a71d0be: 1 to destroy, 1 to update, 1 to create, 1 new template.',
  plan: RELEASE_PLAN,
  applyCommand: '/terraform apply web',
})

const diffOf = (attribute: AttributeChange) =>
  /```diff\n.*\n([^]*)\n```/.exec(
    renderComment({ ...PLANNED, plan: plan([change('update', 'a.b', [attribute])]) }, 'full'),
  )?.[1]

test('counts come first, and losses and rolls are outside the fold', () => {
  const [open] = renderComment(PLANNED, 'full').split('<details>')
  expect(open).toMatch(
    /^## 📋 Plan: 1 to destroy, 1 to update, 1 to create, 1 new template · `web`\n\n> \[!CAUTION\]/,
  )
  expect(open).toContain('**destroy** `google_sql_database.orders`')
  expect(open).not.toContain('**replace**')
  expect(open).toContain('`web` | 2 | new instance template |')
})

test('a replacement is listed with its cause', () => {
  const replaced = change('replace', 'a.b', [{ path: 'zone', after: '"b"', forcesReplacement: true }])
  expect(renderComment({ ...PLANNED, plan: plan([replaced]) }, 'full')).toContain(
    '**replace** `a.b`, because of `zone`',
  )
})

test('a plan that loses nothing shows no warning', () => {
  expect(renderComment({ ...PLANNED, plan: plan([change('create', 'a.b')]) }, 'full')).not.toContain(
    'CAUTION',
  )
})

test.each([
  ['a comment', PLANNED, /comment `\/terraform apply web`.*`4f9c2a71d0be`/],
  ['an input', { ...PLANNED, applyCommand: undefined }, /`plan-id: 4f9c2a71d0be`/],
  [
    'the destroy command',
    { ...PLANNED, plan: { ...RELEASE_PLAN, destroy: true } },
    /`command: destroy` and `plan-id: 4f9c2a71d0be`/,
  ],
])('it says how to apply it with %s', (_name, planned, expected) => {
  expect(renderComment(planned, 'full')).toMatch(expected)
})

test('a summary names addresses and no values', () => {
  const summary = renderComment(PLANNED, 'summary')
  expect(summary).toContain('+ create google_storage_bucket.assets')
  expect(summary).not.toMatch(/acme-assets|e2-medium/)
})

test('a value is shown before and after', () => {
  expect(diffOf({ path: 'size', before: '1', after: '2', forcesReplacement: true })).toBe(
    '-     size = 1\n+     size = 2  # forces replacement',
  )
})

test('a text is shown where its lines differ', () => {
  expect(
    diffOf({
      path: 'policy',
      before: JSON.stringify('a\nb\nc\nd'),
      after: JSON.stringify('a\nb\n"X\\n"\nd'),
    })?.split('\n'),
  ).toEqual([
    '      policy:',
    '#       (2 unchanged)',
    '-       c',
    '+       "X\\n"',
    '#       (1 unchanged)',
  ])
})

test('long values are not cut before they differ', () => {
  const same = 'x'.repeat(5000)
  expect(diffOf({ path: 'policy', before: `${same}deny`, after: `${same}allow` })).toMatch(/deny\n.*allow$/)
})

test.each([
  ['plan-changed' as const, 'Not applied: the plan has changed', 'The plan now'],
  ['drift' as const, 'Drift detected', 'To match the code again'],
])('%s gives its cause and then the whole plan', (failureReason, title, planTitle) => {
  const comment = renderComment(
    { ...PLANNED, result: 'failed', failureReason, message: 'a.b differs' },
    'full',
  )
  expect(comment).toMatch(
    new RegExp(`${title}[^]*a.b differs[^]*${planTitle}: 1 to destroy[^]*CAUTION[^]*To apply`),
  )
})
