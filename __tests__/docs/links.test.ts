import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { marked } from 'marked'

const pages = execFileSync('git', ['ls-files', '*.md']).toString().trim().split('\n')

function anchorsOf(page: string) {
  const headings = marked.lexer(fs.readFileSync(page, 'utf8')).filter(({ type }) => type === 'heading')
  return headings.map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )
}

function leadsSomewhere(page: string, link: string) {
  const [file, anchor] = link.split('#')
  const target = file ? path.join(path.dirname(page), file) : page
  return fs.existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
}

test('every relative link in the manual leads to a file, and to a heading in it', () => {
  const links = pages.flatMap((page) =>
    [
      ...marked.parse(fs.readFileSync(page, 'utf8')).matchAll(/<(?:a href|img src)="(?!https?:)([^"]+)"/g),
    ].map(([, link]) => ({ page, link })),
  )
  expect(links.length).toBeGreaterThan(20)
  expect(links.filter(({ page, link }) => !leadsSomewhere(page, link))).toEqual([])
})

test('the troubleshooting page lists every finding code', () => {
  const source = execFileSync('git', [
    'grep',
    '-hoE',
    "code: '[a-z]+(-[a-z]+)*'",
    'src/targets',
    'src/health',
  ])
  const codes = [...source.toString().matchAll(/'(.+)'/g)].map(([, code]) => code)
  const page = fs.readFileSync('docs/troubleshooting.md', 'utf8')
  expect(codes).toContain('crash-loop')
  expect(codes.filter((code) => !page.includes(`\`${code}\``))).toEqual([])
})
