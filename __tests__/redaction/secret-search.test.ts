import { createHash } from 'node:crypto'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Redactor } from '../../src/redaction/redactor.js'
import { SecretSet } from '../../src/terraform/session-secrets.js'
import { concealCase, noise, SPELLINGS } from './secret-samples.js'

function setOf(secrets: string[]) {
  const set = new SecretSet()
  for (const secret of secrets) set.add(secret)
  return set
}

// The digests come from release 796c178. A change of one would invalidate the reviewed plans of roots with secrets.
test.each([
  [2, 'b7599b4046cf71fc'],
  [60, 'b7599b4046cf71fc'],
])('with %i keys, a plan id is made from the same text as in earlier releases', (keys, digest) => {
  const { secrets, texts } = concealCase(keys)
  const set = setOf(secrets)
  const concealed = JSON.stringify(texts.map((text) => set.conceal(text)))
  expect(createHash('sha256').update(concealed).digest('hex').slice(0, 16)).toBe(digest)
})

test('a copy of a secret is hidden alike among few secrets and among many', () => {
  const unit = fc.constantFrom(...'abcdefnrtuXYZ0123456789"\\<&${%+/= \né')
  const many = setOf([noise('ballast', 140_000)])
  const property = fc.property(fc.string({ unit, minLength: 260, maxLength: 400 }), (secret) => {
    const few = setOf([secret])
    many.add(secret)
    for (const text of SPELLINGS.map((spell) => `a ${spell(secret)} z`))
      expect(many.conceal(text)).toBe(few.conceal(text))
  })
  fc.assert(property, { seed: 7, numRuns: 40 })
})

test('every one of many secrets that begin alike is hidden', () => {
  const secrets = Array.from({ length: 8000 }, (_, index) => `token-number-${index}-end`)
  expect(setOf(secrets).conceal(secrets.join())).toBe(secrets.map(() => '***').join())
})

test('a huge secret is hidden whole, and so is a line of it', () => {
  const lines = Array.from({ length: 3000 }, (_, index) => `key${index}: ${noise(String(index), 40)}`)
  const secret = lines.join('\n')
  expect(setOf([secret]).conceal(`<${secret}>`)).toBe('<***>')
  expect(setOf([secret]).conceal(`<${lines[1234]}>`)).toBe('<***>')
})

test('secrets past a limit are refused', () => {
  expect(() => new Redactor().add('x'.repeat(129 * 2 ** 20))).toThrow('larger than the limit of 128 MiB')
  const shortLines = Array.from({ length: 300_000 }, (_, index) => 10_000_000 + index).join('\n')
  expect(() => new Redactor().add(shortLines)).toThrow('limit of 2 MiB of lines')
})

test('a copy that is too large to search gives no plan id, and is hidden whole in a log', () => {
  const secret = noise('large', 3_000_000)
  const redactor = new Redactor()
  redactor.add(secret)
  expect(redactor.redact(`a ${secret}`)).toBe('***')
  expect(() => setOf([secret]).conceal(`a ${secret}`)).toThrow('repeats more than the limit of 2 MiB')
})
