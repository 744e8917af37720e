import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { filterAssignments, parseAssignments } from '../../../src/terraform/inputs/assignments.js'
import { HclError } from '../../../src/terraform/hcl/tokens.js'
import { literal, parseHcl } from '../../../src/terraform/hcl/parser.js'

const SEEDED = { seed: 20260302, numRuns: 300 }
const scalars = (text) =>
  Object.fromEntries(
    [...parseAssignments('variables', text).values].map(([name, { scalars }]) => [name, scalars]),
  )

test('values are found at any depth, without keys and comments', () => {
  const text = `
    # a = "no"
    map = { key = "one", "other": ["two", 3.5] } // "no"
    /* b = 1 */ doc = <<-EOT
      "quoted" # kept $\${x}
      EOT
    nested = "a\${f("}")}b"
    escaped = "\\u00e9\\n\\"\\\\n"`
  expect(scalars(text)).toEqual({
    map: ['one', 'two', '3.5'],
    doc: ['      "quoted" # kept ${x}\n'],
    nested: ['a${f("}")}b'],
    escaped: ['é\n"\\n'],
  })
})

test('blocks nest, also on one line', () => {
  const [terraform] = parseHcl('terraform {\n  backend "gcs" { bucket = "b" }\n}').blocks
  expect(terraform.blocks).toMatchObject([{ type: 'backend', labels: ['gcs'] }])
  expect(literal(terraform.blocks[0], 'bucket')).toBe('b')
})

test.each([
  ['a = 1\nb: secret', 'line 2: expected name = value'],
  ['a = "secret', 'line 1: a quoted string is not closed'],
  ['a = [\n"secret"', 'line 1: a bracket is not closed'],
  ['a = <<EOT\nsecret', 'line 1: a heredoc is not closed'],
  ['a = <<EOT \nsecret\nEOT', 'line 1: spaces follow the marker that opens a heredoc'],
  ['a =', 'line 1: a value is missing'],
  ['{"a": secret}', 'variables starts with { but is not valid JSON'],
  [`a = ${'"${'.repeat(10_000)}`, 'line 1: strings are nested too deeply'],
])('malformed text %# is refused without being quoted', (text, problem) => {
  expect(() => scalars(text)).toThrow(new Error(`variables: ${problem}.`))
})

const tricky = fc.string({ unit: fc.constantFrom(...'ab "\\\n\t{}[]#/*=<é😀', '${', '%{', 'EOT') })
const quoted = (text) => JSON.stringify(text).replace(/([$%])\{/g, '$1$1{')

test('any strings come back as they were written, with any line ends, also after filtering', () => {
  fc.assert(
    fc.property(fc.array(tricky, { minLength: 1 }), fc.constantFrom('\n', '\r\n', '\r'), (texts, newline) => {
      const written = `\ufeffdrop = 1${newline}list = [${texts.map(quoted).join(`,${newline}`)}] # end`
      expect(scalars(written).list).toEqual(texts)
      const kept = filterAssignments(parseAssignments('variables', written), (name) => name === 'list')
      expect(scalars(kept.text)).toEqual({ list: texts })
    }),
    SEEDED,
  )
})

test('any text is either parsed or refused with its line', () => {
  fc.assert(
    fc.property(tricky, (text) => {
      try {
        return Array.isArray(parseHcl(text).blocks)
      } catch (error) {
        return error instanceof HclError && /^line \d+: /.test(error.message)
      }
    }),
    SEEDED,
  )
})
