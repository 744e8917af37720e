import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { renderComment } from '../../src/report/markdown/document.js'
import { renderJson } from '../../src/report/json.js'
import { targetNames } from '../../src/report/target-names.js'
import { versionNames } from '../../src/report/version-names.js'
import { change, group, instance, plan, report, sickInstance } from './samples.js'

const GENERATED = 'shop-20261225162246123400000001'

test.each([
  ['aws_autoscaling_group.web', 'web'],
  ['module.api.aws_autoscaling_group.this[0]', 'api'],
  ['module.api["eu.west"].aws_autoscaling_group.this["blue"]', 'api.eu.west.blue'],
  ['module.mig.google_compute_region_instance_group_manager.mig', 'mig'],
  ['module.group.google_compute_instance_group_manager.this[0]', 'shop'],
  [undefined, GENERATED],
])('%s is called %s', (address, name) => {
  expect(targetNames([{ id: 'a', name: GENERATED, address }]).get('a')).toBe(name)
})

test('targets that would share a name keep their addresses', () => {
  const addresses = ['aws_autoscaling_group.web[0]', 'aws_autoscaling_group.web[1]']
  const names = targetNames(addresses.map((address) => ({ id: address, name: 'web', address })))
  expect([...names.values()]).toEqual(addresses)
})

test.each([
  [
    ['web-v1', 'web-v2'],
    ['web-v1', 'web-v2'],
  ],
  [
    [GENERATED, 'shop-20261225171503987600000001'],
    ['shop-…162246', 'shop-…171503'],
  ],
  [
    [GENERATED, 'shop-20261225162246987600000001'],
    ['…22461234…', '…22469876…'],
  ],
  [
    [`${GENERATED}:3`, `${GENERATED}:4`],
    ['shop:3', 'shop:4'],
  ],
])('the versions %j are called %j', (versions, names) => {
  expect([...versionNames(versions).values()]).toEqual(names)
})

test('different versions never look the same', () => {
  const tail = fc.string({ unit: fc.constantFrom(...'01:-a'), maxLength: 30 })
  const property = fc.property(fc.constantFrom('', GENERATED), fc.uniqueArray(tail), (start, tails) => {
    expect(new Set(versionNames(tails.map((one) => start + one)).values()).size).toBe(tails.length)
  })
  fc.assert(property, { seed: 7, numRuns: 200 })
})

test("sentences use Terraform's name, and the report file keeps the cloud's", () => {
  const target = group(GENERATED, [instance('a')], { address: 'aws_autoscaling_group.web' })
  const healthy = report({ message: `${GENERATED}: 1 of 1 instance healthy`, targets: [target] })
  expect(renderComment(healthy, 'full')).toContain('\nweb: 1 of 1')
  expect(renderComment(healthy, 'full')).not.toContain(GENERATED)
  expect(JSON.parse(renderJson(healthy))).toMatchObject({ targets: [{ name: GENERATED }] })
})

test('a tag that shares the name of a group keeps it', () => {
  const target = group('prod', [sickInstance('prod-a')], { address: 'aws_autoscaling_group.web' })
  const findings = [
    { code: 'probes-blocked', target: target.id, message: 'No rule has the tag prod', fix: '' },
  ]
  const failed = report({ result: 'failed', message: 'prod: prod-a fails', targets: [target], findings })
  expect(renderComment(failed, 'full')).toMatch(/web: prod-a fails[^]*the tag prod/)
})

test("a plan calls a fleet that will roll by Terraform's name", () => {
  const address = 'aws_autoscaling_group.web'
  const rolls = [{ address, name: GENERATED, cause: 'new launch template version' }]
  const planned = report({ result: 'planned', plan: plan([change('update', address)], { rolls }) })
  expect(renderComment(planned, 'full')).toContain('🔄&nbsp;`web`')
})
