import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { decodeText } from '../../src/core/text-file.js'
import { parseState } from '../../src/terraform/state/parse.js'
import { utf16 } from './support/project.js'

const values = { name: 'wéb', env: [{ KEY: 'marked' }] }
const outputs = { url: { value: 'u' }, pin: { value: ['output'], sensitive: true } }
const address = 'module.m["a"].t.web[0]'
const object = { address, mode: 'managed', type: 't', values, sensitive_values: { env: [{ KEY: true }] } }
const data = { ...object, mode: 'data', values: { env: [{ KEY: 'read' }] } }

const SHOWN = {
  format_version: '1.0',
  values: {
    outputs,
    root_module: { child_modules: [{ resources: [object, { ...object, deposed_key: 'x' }, data] }] },
  },
}

const path = [{ value: 'env' }, { value: { value: 0 } }, { value: { value: 'KEY' } }]
const instance = { index_key: 0, attributes: values, sensitive_attributes: [path] }
const dynamic = { ...instance, attributes: { env: { value: [{ KEY: 'read' }], type: 'tuple' } } }
const RAW = {
  version: 4,
  outputs,
  resources: [
    {
      module: 'module.m["a"]',
      mode: 'managed',
      type: 't',
      name: 'web',
      instances: [instance, { ...instance, deposed: 'x' }],
    },
    { mode: 'data', type: 't', name: 'web', instances: [dynamic] },
  ],
}

test.each([
  ['show -json', JSON.stringify(SHOWN)],
  ['state pull', JSON.stringify(RAW)],
  ['a byte-order mark', `\ufeff${JSON.stringify(RAW)}`],
  ['PowerShell’s redirection', decodeText(utf16(JSON.stringify(SHOWN, null, 2)))],
])('%s gives the current managed objects, and every secret', (_, text) => {
  const secrets = new Set()
  expect(parseState(text, (secret) => secrets.add(secret))).toEqual({
    resources: [{ address, type: 't', values }],
    outputs: { url: { value: 'u', sensitive: false }, pin: { value: ['output'], sensitive: true } },
  })
  expect(secrets).toEqual(new Set(['marked', 'read', 'output']))
})

test.each([
  ['', 'is empty'],
  ['{"password": "cut sho', 'is not a JSON object'],
  ['{"format_version": "1.2", "planned_values": {}}', 'is a plan, not a state'],
  ['{"encrypted_data": "x"}', 'is encrypted'],
  ['{"version": 4, "resources": [{"instances": [{}]}]}', 'does not have the shape of a Terraform state'],
  ['{"version": 3}', 'is not a state of Terraform 0.12 or later'],
  ['{"version": 4, "resources": [{}]}', 'does not have the shape of a Terraform state'],
])('%j is refused', (text, problem) => {
  expect(() => parseState(text)).toThrow(new Error(`state: ${problem}.`))
})

test('a damaged state gives well-formed resources or invalid-input', () => {
  const keys = [
    'values',
    'root_module',
    'child_modules',
    'resources',
    'instances',
    'attributes',
    'address',
    'type',
    'outputs',
  ]
  fc.assert(
    fc.property(
      fc.constantFrom(SHOWN, RAW),
      fc.constantFrom(...keys),
      fc.jsonValue({ maxDepth: 2 }),
      (state, key, junk) => {
        try {
          const { resources } = parseState(
            JSON.stringify(state, (name, value) => (name === key ? junk : value)),
          )
          return resources.every(
            ({ address, type, values }) =>
              typeof address === 'string' &&
              typeof type === 'string' &&
              values?.constructor?.name === 'Object',
          )
        } catch (error) {
          return error.reason === 'invalid-input'
        }
      },
    ),
    { seed: 20260302, numRuns: 300 },
  )
})
