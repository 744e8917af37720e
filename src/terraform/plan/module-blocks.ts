import fs from 'node:fs'
import path from 'node:path'
import { member, tryParseJson } from '../../core/json.js'
import { readBlocks } from '../hcl/declarations.js'
import type { WorkingDirectory } from '../inputs/working-directory.js'
import type { BlocksOf } from './configured.js'
import { readSource } from './folder-walk.js'

/** Outlines the root and its installed modules at once, since their files may be gone when one is asked for. */
export function moduleBlocks({
  directory,
  dataDirectory,
}: Pick<WorkingDirectory, 'directory' | 'dataDirectory'>): BlocksOf {
  const file = path.join(dataDirectory, 'modules', 'modules.json')
  const manifest = fs.existsSync(file)
    ? tryParseJson(readSource(file, () => fs.readFileSync(file, 'utf8')))
    : {}
  const installed = (member(manifest, 'Modules') ?? [{ Key: '', Dir: '.' }]) as { Key: string; Dir: string }[]
  const blocks = new Map(
    installed.map(({ Key: key, Dir: written }) => {
      const folder = path.resolve(directory, written)
      return [key, fs.existsSync(folder) ? readBlocks(folder) : []]
    }),
  )
  return (key) => blocks.get(key) ?? []
}
