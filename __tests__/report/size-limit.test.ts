import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { renderComment, renderSummary } from '../../src/report/markdown/document.js'
import { change, group, instance, plan, report, sickInstance, TIMED_OUT } from './samples.js'

const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index))
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0
const leftOut = (text: string, noun: string) =>
  Number(new RegExp(`Left out.*?(\\d+) ${noun}`).exec(text)?.[1] ?? 0)

function fleet(sizes: { sick: number; well: number }[]) {
  const targets = sizes.map(({ sick, well }, at) =>
    group(`g${at}`, [
      ...times(sick, (index) => sickInstance(`sick-${at}-${index}`)),
      ...times(well, (index) => instance(`well-${at}-${index}`)),
    ]),
  )
  return { ...TIMED_OUT, targets }
}

test('10,000 instances: every unhealthy group is seen, and the rest is counted', () => {
  const large = fleet(times(50, () => ({ sick: 100, well: 100 })))
  const comment = renderComment(large, 'full')
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(60_000)
  expect(count(comment, /`sick-\d+-0`/g)).toBe(50)
  expect(count(comment, /`sick-/g) + leftOut(comment, 'instance')).toBe(10_000)
  expect(Buffer.byteLength(renderSummary(large, 'full'))).toBeLessThan(1024 * 1024)
})

test('5,000 resources: the one destroy and the apply command survive', () => {
  const created = times(4999, (index) =>
    change('create', `bucket.b${index}`, [{ path: 'name', after: '"x"' }]),
  )
  const changes = [...created, change('delete', 'database.orders')]
  const comment = renderComment(
    report({ result: 'planned', plan: plan(changes), applyCommand: '/terraform apply' }),
    'full',
  )
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(60_000)
  expect(comment).toMatch(/\*\*destroy\*\* `database.orders`[^]*\n```\n\n<\/details>[^]*`\/terraform apply`/)
  expect(count(comment, /^\+ create/gm) + leftOut(comment, 'resource')).toBe(4999)
})

test('any fleet fits any budget, with unhealthy instances kept first and every row accounted for', () => {
  const sizes = fc.array(fc.record({ sick: fc.nat(30), well: fc.nat(60) }), { maxLength: 12 })
  const property = fc.property(sizes, fc.nat(57_000), (groups, reserved) => {
    const comment = renderComment(fleet(groups), 'full', reserved)
    const total = (key: 'sick' | 'well') => groups.reduce((sum, size) => sum + size[key], 0)
    const [sick, well] = [count(comment, /`sick-/g), count(comment, /`well-/g)]

    expect(Buffer.byteLength(comment) + reserved).toBeLessThanOrEqual(60_000)
    expect(comment).toMatch(/^## ❌[^]*No firewall rule/)
    expect(sick === total('sick') || well === 0).toBe(true)
    expect(sick + well + leftOut(comment, 'instance')).toBe(total('sick') + total('well'))
    expect(count(comment, /<details>/g)).toBe(count(comment, /<\/details>/g))
    expect(count(comment, /^```/gm) % 2).toBe(0)
  })
  fc.assert(property, { seed: 7, numRuns: 60 })
})
