import { expect, test } from '@jest/globals'
import { fit } from '../../src/report/markdown/size-limit.js'
import { proposalSections } from '../../src/report/markdown/plan.js'
import { countChanges, describeCounts } from '../../src/report/plan-counts.js'
import { change, MIG, summarize } from '../terraform/support/plans.js'

const render = (plan, showsValues = true) => fit(proposalSections(plan, undefined, showsValues), 60_000)
const UPDATE = change('a.web', 'update', { size: 1 }, { size: 2 })

test('an import that also changes its object shows as both', () => {
  const plan = summarize([change('a.web', 'update', { size: 1 }, { size: 2 }, { importing: { id: 'x' } })])
  expect(describeCounts(plan)).toBe('1 to update, 1 to import')
  expect(render(plan)).toContain('! import and update a.web\n-     size = 1\n+     size = 2')
  expect(countChanges(plan)).toMatchObject({ update: 1, import: 0 })
})

test.each(['google_compute_instance_template', 'aws_launch_template', 'aws_launch_configuration'])(
  'a replaced %s shows no warning, and hides none',
  (type) => {
    const replace = (address) => change(address, ['create', 'delete'], { image: 'a' }, { image: 'b' })
    const plan = summarize([replace(`${type}.web`), UPDATE])
    expect(describeCounts(plan)).toBe('1 to update, 1 new template')
    expect(render(plan)).not.toContain('CAUTION')
    expect(countChanges(plan).replace).toBe(1)
    expect(render(summarize([replace(`${type}.web`), replace('a.db')]))).toContain('replaces 1 resource.')
    expect(render(summarize([change(`${type}.web`, 'delete', {}, null)]))).toContain('destroys 1 resource.')
  },
)

test('drift is folded, without noise or values, and is no part of the id', () => {
  const idle = change('a.db', 'no-op', {}, {}, { after_sensitive: { pin: true } })
  const resource_drift = [
    change(
      `${MIG}.web`,
      'update',
      { target_size: 2, status: [{ is_stable: true }] },
      { target_size: 5, status: [] },
    ),
    change('a.noise', 'update', { etag: 'a', tags: null, note: null }, { etag: 'b', tags: {}, note: '' }),
    change(
      'a.db',
      'update',
      { port: 'unmarked1', key: 'k1', pin: 'p1' },
      { port: 'unmarked2', key: 'k2', pin: 'p2' },
      { before_sensitive: { key: true } },
    ),
    change('a.gone', 'delete', { id: 'x' }, null),
  ]
  const plan = summarize({ resource_changes: [UPDATE, idle], resource_drift })
  const text = render(plan)
  expect(text).toMatch(
    /<summary>2 resources changed outside Terraform[^]*! changed a.db[^]*port\n- deleted a.gone/,
  )
  expect(text).not.toMatch(/unmarked|k1|k2|p1|p2|target_size|a\.noise/)
  expect(render(plan, false)).not.toContain('port')
  expect(plan.id).toBe(summarize([UPDATE]).id)
  expect(render(summarize({ resource_drift }))).toContain('deleted a.gone')
})

test('ignored values are shown as not covered by the review', () => {
  const text = render(summarize([UPDATE], { ignore: ['*.size'] }))
  expect(text).toMatch(/^\*\*Not covered by the review:\*\*.*`\*\.size`\.\n- `a\.web\.size`/)
  expect(text).toContain('+     size = 2  # not covered by the review')
})

test('an empty plan says that plan-ignore still lets an apply change something', () => {
  const text = fit(
    proposalSections(summarize([], { ignore: ['a.web.size'] }), '/terraform apply', true),
    60_000,
  )
  expect(text).toMatch(/Not covered by the review.*`a.web.size`[^]*`\/terraform apply` to apply any update/)
})

test('an ignored output is marked in the diff', () => {
  const plan = summarize(
    { output_changes: { by: { actions: ['create'], after: 'me' } } },
    { ignore: ['output.by'] },
  )
  expect(render(plan)).toContain('value = "me"  # not covered by the review')
})
