// Usage: index.ts [--check]. Rewrites the generated parts of the docs; --check only fails if any is stale.
import fs from 'node:fs'
import { parseArgs } from 'node:util'
import { format, resolveConfig } from 'prettier'
import { withActionTables } from './action-tables.js'
import { moduleReadmes } from './module-tables.js'

const REFERENCE = 'docs/reference.md'

const read = (file: string): string => fs.readFileSync(file, 'utf8')

async function reference(): Promise<string> {
  const page = withActionTables(read(REFERENCE), read('action.yml'))
  return format(page, { ...(await resolveConfig(REFERENCE)), filepath: REFERENCE })
}

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values
const pages = new Map([[REFERENCE, await reference()], ...(await moduleReadmes('.'))])

for (const [file, text] of pages) {
  if (read(file) === text) continue
  if (check) {
    console.error(`${file} is out of date. Run npm run docs.`)
    process.exitCode = 1
  } else {
    fs.writeFileSync(file, text)
    console.log(`Wrote ${file}`)
  }
}
