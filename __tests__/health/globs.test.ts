import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { coversTarget } from '../../src/health/globs.js'

const target = { id: 'projects/p/zones/z/instanceGroupManagers/web', address: 'module.app["a"].group.web[0]' }

test.each([
  ['*', true],
  ['module.app["a"].group.web[0]', true],
  ['module.app[*].group.web[?]', true],
  ['*/instanceGroupManagers/web', true],
  ['module.app', false],
  ['module.app["a"].group.web0', false],
  ['web', false],
])('%s covers it: %s', (glob, covers) => {
  expect(coversTarget([glob], target)).toBe(covers)
})

test('a glob means what the like regular expression means', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[ab*?]{0,7}$/), fc.stringMatching(/^[ab]{0,8}$/), (glob, id) => {
      const pattern = new RegExp(`^${glob.replaceAll('?', '.').replaceAll('*', '.*')}$`)
      return coversTarget([glob], { id }) === pattern.test(id)
    }),
    { seed: 1, numRuns: 2000 },
  )
})
