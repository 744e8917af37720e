import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { marked } from 'marked'
import { defuse } from '../../src/report/plain-text.js'
import { renderAnnotation } from '../../src/report/annotation.js'
import { renderComment } from '../../src/report/markdown/document.js'
import { prose } from '../../src/report/markdown/escape.js'
import type { Report } from '../../src/report/report.js'
import { change, group, instance, plan, report } from './samples.js'

const SEEDED = { seed: 7, numRuns: 150 }

const FRAGMENTS = [
  ...'|\\`*_~[]()<>&#!$-+=:. \n\r\ta1é😀\u202e\u200b\u0000\u0085\ud800',
  ...[
    '```',
    '~~~',
    '\n\n',
    '    ',
    '1. ',
    '# ',
    '---',
    '&lt;',
    '&#64;',
    '\u001b[31m',
    '[!NOTE]',
    '[x]: y',
    '![a](b)',
  ],
  ...[
    '<img src=x>',
    '</details>',
    '</code>',
    '<!-- terraform-health-gate v1 key -->',
    '@octocat',
    '#12',
    'GH-12',
  ],
  ...['https://github.com/a/b/issues/1', 'www.example.com', 'a@example.com', '::error::', '##[error]'],
]
const hostile = fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 12 })

/** A report with this text in every field that comes from outside. */
function saying(text: string, result: Report['result']): Report {
  const balancers = [{ id: 'lb', name: text, state: text, healthy: false }]
  const row = instance(text, {
    zone: text,
    version: text,
    state: text,
    check: text,
    reason: text,
    balancers,
    status: 'converging',
    sick: true,
    link: `https://console.example/${text.replace(/[^!-~]|\*/g, '')}`,
  })
  const targets = [
    group(text, [row], { reason: text }),
    group(text, [instance('ok')], { reason: text }),
    group(text, [], { role: 'service', reason: text }),
  ]
  const findings = [{ code: 'quota', target: text, message: text, fix: `${text}.`, detail: text }]
  const attributes = [{ path: text, before: text, after: `${text}\n${text}`, forcesReplacement: true }]
  return report({
    result,
    message: text,
    fix: text,
    detail: text,
    label: text,
    commit: text,
    applyCommand: text,
    warnings: [text],
    applying: { elapsedMs: 1, finished: 0, inFlight: [{ address: text, action: text, elapsedMs: 1 }] },
    targets,
    findings,
    plan: plan([{ ...change('replace', text, attributes), movedFrom: text }], {
      outputs: attributes,
      rolls: [{ address: text, name: text, cause: text }],
    }),
    recovery: { status: 'refused', message: text, notReverted: [text], targets: [], findings },
  })
}

const toHtml = (markdown: string) => marked.parse(markdown, { async: false })
const withoutCode = (html: string) => html.replace(/<code[^>]*>[^<]*<\/code>/g, '')
const tagsOf = (markdown: string) => withoutCode(toHtml(markdown)).match(/<\/?[^\s>]+/g)

test.each(['planned', 'running', 'failed'] as const)(
  'text changes nothing of the structure of a %s comment',
  (result) => {
    const expected = tagsOf(renderComment(saying('plain', result), 'full'))
    const property = fc.property(hostile, hostile, (start, end) => {
      const comment = renderComment(saying(`${start}x${end}`, result), 'full')
      const visible = withoutCode(toHtml(comment))
        .replace(/<[^>]*>/g, '')
        .replace(/&#39;/g, "'")

      expect(tagsOf(comment)).toEqual(expected)
      expect(visible).not.toMatch(/@|#\d|GH-\d|:\/\//)
      expect(comment).not.toContain('<!--')
      expect(comment).not.toMatch(/[\p{Cs}\u202e\r]/u)
    })
    fc.assert(property, SEEDED)
  },
)

test('text never shifts the cells of a row', () => {
  const property = fc.property(hostile, (text) => {
    const row = instance(`x${text}`, { zone: `x${text}`, status: 'converging', reason: 'last' })
    const html = toHtml(renderComment(report({ targets: [group('web', [row])] }), 'full'))
    expect(html).toMatch(/>last<\/td>\n<\/tr>/)
  })
  fc.assert(property, SEEDED)
})

test.each([
  ['1 < 2 | a_b *c* [d]', '1 &lt; 2 | a_b *c* [d]'],
  ['Run `terraform init`, then retry', 'Run <code>terraform init</code>, then retry'],
  ['Grant it to (ci@acme.iam.example).', 'Grant it to (<code>ci@acme.iam.example</code>).'],
])('%s still reads as it was written', (text, html) => {
  expect(toHtml(prose(text))).toBe(`<p>${html}</p>\n`)
})

test('no text is a workflow command in a log or an annotation', () => {
  const property = fc.property(hostile, (text) => {
    const { title, message } = renderAnnotation(saying(text, 'failed'))
    for (const line of [defuse(text), title, message].flatMap((output) => output.split(/[\r\n]/))) {
      // The runner's comparisons pass over invisible characters.
      expect(line.replace(/\p{C}/gu, '').trimStart()).not.toMatch(/^::|##\[/)
    }
  })
  fc.assert(property, SEEDED)
})

test('defusing leaves an ARN as it is', () => {
  expect(defuse('role arn:aws:iam::123456789012:role/ci')).toBe('role arn:aws:iam::123456789012:role/ci')
})
