// The modules that `init` installed, which it lists in modules.json.
import fs from 'node:fs'
import path from 'node:path'
import { Failure } from '../../core/failure.js'
import { member, tryParseJson } from '../../core/json.js'
import { readBlocks } from '../hcl/declarations.js'
import type { WorkingDirectory } from '../inputs/working-directory.js'
import type { BlocksOf } from './configured-arguments.js'
import { readSource } from './folder-walk.js'
import type { ModuleJson, PlanJson } from './plan-json.js'

export type Folders = Pick<WorkingDirectory, 'directory' | 'dataDirectory'>

interface InstalledModule {
  /** Such as `web.network`. The root's key is empty. */
  key: string
  folder: string
}

/** Maps the folder of the root and of each module to the module's key. Throws if a called module has no folder. */
export function moduleFolders(work: Folders, plan: PlanJson): Map<string, string> {
  const installed = installedModules(work)
  const missing = calledModules(plan.configuration?.root_module).find(
    (called) => !installed.some(({ key }) => key === called),
  )
  if (missing !== undefined) {
    throw new Failure(
      'plan-failed',
      `The folder of module ${missing} cannot be found through ${manifestFile(work)}, so the plan's id cannot cover it.`,
    )
  }
  const folders = new Map([[work.directory, '']])
  for (const { key, folder } of installed) if (!folders.has(folder)) folders.set(folder, key)
  return folders
}

/** Parses the root and every module right away, because their files may be deleted before the blocks are needed. */
export function moduleBlocks(work: Folders): BlocksOf {
  const blocks = new Map(installedModules(work).map(({ key, folder }) => [key, readBlocks(folder)]))
  return (key) => blocks.get(key) ?? []
}

function installedModules(work: Folders): InstalledModule[] {
  const file = manifestFile(work)
  const manifest = fs.existsSync(file)
    ? tryParseJson(readSource(file, () => fs.readFileSync(file, 'utf8')))
    : {}
  // A root that calls no module has no manifest.
  const listed = (member(manifest, 'Modules') ?? [{ Key: '', Dir: '.' }]) as { Key: string; Dir: string }[]
  // The manifest may still list a module that was removed from the code, and whose folder is gone.
  return listed
    .map(({ Key: key, Dir: written }) => ({ key, folder: path.resolve(work.directory, written) }))
    .filter(({ folder }) => fs.existsSync(folder))
}

function manifestFile({ dataDirectory }: Folders): string {
  return path.join(dataDirectory, 'modules', 'modules.json')
}

/** The keys of the modules that `module` calls at any depth, such as `web` and `web.network`. */
function calledModules(module: ModuleJson | undefined): string[] {
  return Object.entries(module?.module_calls ?? {}).flatMap(([name, call]) => [
    name,
    ...calledModules(call.module).map((inner) => `${name}.${inner}`),
  ])
}
