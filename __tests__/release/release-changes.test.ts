import { expect, test } from '@jest/globals'
import { compareReleases } from '../../src/release/release-changes.js'

const release = (variables, inputHashes?, withheld = []) => ({
  commit: 'abc',
  varFiles: [],
  variables,
  withheld,
  inputHashes,
})

test('a record without hashes is compared by its variables alone', () => {
  const last = release({ image: 'v1', size: 2 })
  expect(compareReleases(last, release({ image: 'v2', size: 2 }, { 'file:a.tf': '1' }))).toEqual({
    since: 'abc',
    variables: [{ path: 'image', before: '"v1"', after: '"v2"' }],
  })
})

test('a script or a long value is named and not shown, and a withheld variable is not named', () => {
  const values = (text: string) => ({ startup_script: text, lines: `${text}\n`, long: text.repeat(100) })
  const { variables } = compareReleases(
    release({ ...values('a'), token: 'a' }),
    release(values('b'), undefined, ['token']),
  )
  expect(variables).toEqual([{ path: 'startup_script' }, { path: 'lines' }, { path: 'long' }])
})

test.each([
  ['custom_data', 'join'],
  ['cloud_config', 'join'],
  ['web', { 'user-data': 'join' }],
])('%s is not shown, as the diff would not show it', (name, value) => {
  expect(compareReleases(release({}), release({ [name]: value })).variables).toEqual([{ path: name }])
})
