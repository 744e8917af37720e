import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from '@jest/globals'

const ACTION = `
inputs:
  timeout:
    description: 'Either a | b. Default: \`30m\`.'
  token:
    description: A token.
    default: \${{ github.token }}
outputs:
  result:
    description: The verdict.
`
const PAGE =
  '# Reference\n\n<!-- inputs -->\n<!-- /inputs -->\n\nKept.\n\n<!-- outputs -->\nStale.\n<!-- /outputs -->\n'

const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'health-gate-docs-'))
const page = path.join(cwd, 'docs/reference.md')
const docs = (...args: string[]) =>
  spawnSync(path.resolve('node_modules/.bin/tsx'), [path.resolve('scripts/docs/index.ts'), ...args], {
    cwd,
    encoding: 'utf8',
  })

afterAll(() => fs.rmSync(cwd, { recursive: true }))

test('--check fails on a stale page and leaves it alone, until the page is generated', () => {
  fs.mkdirSync(path.dirname(page))
  fs.writeFileSync(page, PAGE)
  fs.writeFileSync(path.join(cwd, 'action.yml'), ACTION)

  expect(docs('--check')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('docs/reference.md is out of date'),
  })
  expect(fs.readFileSync(page, 'utf8')).toBe(PAGE)

  expect(docs().status).toBe(0)
  const text = fs.readFileSync(page, 'utf8').replace(/ +/g, ' ')
  expect(text).toContain(
    '| `timeout` | `30m` | Either a \\| b. |\n| `token` | `${{ github.token }}` | A token. |',
  )
  expect(text).toMatch(/Kept\.[^]*\| `result` \| The verdict\. \|/)
  expect(text).not.toContain('Stale')
  expect(docs('--check').status).toBe(0)
})
