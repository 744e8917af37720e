import { expect, test } from '@jest/globals'
import { InputReader } from '../../../src/config/input-reader.js'
import { readTerraformSettings } from '../../../src/config/terraform-settings.js'
import { change, summarize } from '../support/plans.js'

const OLD = { size: 1, tags: { by: 'old', team: 'a' }, note: null }
const update = (after, actions: string | string[] = 'update') => [
  change('a.web', actions, OLD, { ...OLD, size: 2, ...after }),
]
const by = (name) => ({ tags: { by: name, team: 'a' } })
const idOf = (plan, ...ignore: string[]) => summarize(plan, { ignore }).id

test.each(['a.web.tags.by', 'a.web.tags', 'a.*.tags.b?', '*.by'])(
  '%s leaves out the value, changed or not',
  (pattern) => {
    for (const actions of ['update', ['delete', 'create']]) {
      const ids = ['old', 'planner', 'deployer'].map((name) => idOf(update(by(name), actions), pattern))
      expect(new Set(ids).size).toBe(1)
    }
  },
)

test('other attributes, the action, the address and the patterns still count', () => {
  const pattern = '*.tags.by'
  const ids = [
    idOf(update({}), pattern),
    idOf(update({ tags: { by: 'old', team: 'b' } }), pattern),
    idOf(update({}, ['delete', 'create']), pattern),
    idOf([{ ...update({})[0], address: 'a.other' }], pattern),
    idOf(update({ size: 1, ...by('new') }, ['delete', 'create']), pattern),
    idOf([], pattern),
    idOf(update({}), pattern, '*.note'),
    idOf(update({})),
  ]
  expect(new Set(ids).size).toBe(ids.length)
  expect(idOf(update({}), 'a.x', 'a.y', 'a.x')).toBe(idOf(update({}), 'a.y', 'a.x'))
})

test('an update of ignored values alone does not count, since the other identity may plan none', () => {
  const pattern = '*.tags.by'
  const onlyIgnored = update({ size: 1, ...by('planner') })
  expect(idOf(onlyIgnored, pattern)).toBe(idOf([], pattern))
  expect(summarize(onlyIgnored, { ignore: [pattern] }).hasChanges).toBe(true)
  expect(idOf([{ ...onlyIgnored[0], previous_address: 'a.old' }], pattern)).not.toBe(idOf([], pattern))
})

test('an output can be ignored, a variable only by a pattern for variables, and a file never', () => {
  const differs = (key, ...ignore) => {
    const [a, b] = ['1', '2'].map((value) => summarize([], { ignore, sources: new Map([[key, value]]) }).id)
    return a !== b
  }
  expect([differs('var.run', 'var.r*'), differs('var.run', '*.*'), differs('file:a.tf', '*.*')]).toEqual([
    false,
    true,
    true,
  ])
  const output = (after) => ({ output_changes: { by: { actions: ['create'], after } } })
  expect(idOf(output('a'), 'output.by')).toBe(idOf(output('b'), 'output.by'))
})

test('a pattern is unmatched only if the plan has no such attribute, changed or not', () => {
  const plan = [...update(by('new')), change('a.idle', 'no-op', OLD, OLD)]
  const ignore = ['a.web.tags.by', 'a.idle.note', 'a.web.tgas', 'a.web']
  expect(summarize(plan, { ignore }).ignored).toMatchObject({
    names: ['a.web.tags.by'],
    unmatched: ['a.web.tgas', 'a.web'],
  })
})

test("a value that equals the plan's time counts, unless the code calls plantimestamp", () => {
  const [first, second] = ['2026-03-02T10:00:00Z', '2026-03-02T10:00:07Z']
  const at = (timestamp, note, code) =>
    summarize(
      { timestamp, resource_changes: update({ note }) },
      { sources: new Map([['file:main.tf', code]]) },
    ).id
  expect(at(first, first, '')).toBe(at(second, first, ''))
  expect(at(first, first, '')).not.toBe(at(second, second, ''))
  expect(at(first, first, 'plantimestamp()')).toBe(at(second, second, 'plantimestamp()'))
})

test.each(['tags', 'a.b.c, a.b.d', 'file:main.tf', 'a.b.c = 1'])('plan-ignore refuses %s', (text) => {
  const inputs = new InputReader((name) => (name === 'plan-ignore' ? text : undefined))
  expect(() => readTerraformSettings(inputs, '/')).toThrow(/^plan-ignore: /)
})

test('an ignored variable keeps, beside the id, the hash that it would have in it', () => {
  const sources = new Map([['var.image', 'v1']])
  expect(summarize([], { sources, ignore: ['var.image'] }).ignoredParts).toEqual(
    summarize([], { sources }).parts,
  )
})
