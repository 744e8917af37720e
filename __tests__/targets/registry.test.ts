import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { KINDS } from '../../src/targets/kinds.js'

const sources = fs.readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'))

test('every folder with a kind.ts is in the registry, under the name of its folder', () => {
  const folders = sources.flatMap((file) => /^targets\/([^/]+)\/kind\.ts$/.exec(file)?.[1] ?? [])
  expect(KINDS.map(({ id }) => id)).toEqual(folders.sort())
})

test("no file outside targets/ names a kind or a cloud's resource type", () => {
  // `url` and `unwatched` are ordinary words, so they count only where a kind is compared with them.
  const ids = KINDS.map(({ id }) => (id.includes('-') ? `\\b${id}\\b` : `kind\\W+'${id}'`))
  const resourceType = '\\b(?!aws_secret_access_key)(aws|google|azurerm|kubernetes)_[a-z]\\w+'
  const names = new RegExp([...ids, resourceType].join('|'), 'g')
  const mentions = sources
    .filter((file) => !file.startsWith('targets/'))
    .flatMap((file) =>
      (fs.readFileSync(`src/${file}`, 'utf8').match(names) ?? []).map((name) => `${file}: ${name}`),
    )
  expect(mentions).toEqual([])
})
