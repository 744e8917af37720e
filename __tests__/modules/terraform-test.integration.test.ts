import path from 'node:path'
import { expect, test } from '@jest/globals'
import { inCopy, modulesWith, terraformTest } from './sandbox.js'

const tested = modulesWith('tests/*.tftest.hcl')

test('every bundled module has test cases', () => {
  const bundled = modulesWith('versions.tf').filter((module) => !module.startsWith('modules/'))
  expect(tested).toEqual(expect.arrayContaining(bundled))
})

test.each(tested)('terraform test passes in %s', async (module) => {
  expect(await inCopy((copy) => terraformTest(path.join(copy, module)))).toBeGreaterThan(0)
})
