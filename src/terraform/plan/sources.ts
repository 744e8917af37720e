import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { Failure } from '../../core/failure.js'
import { isObject, scalarsIn, tryParseJson } from '../../core/json.js'
import { portablePath } from '../../config/terraform-settings.js'
import { decodeText } from '../../core/text-file.js'
import { readBlocks } from '../hcl/declarations.js'
import type { Block } from '../hcl/outline.js'
import { isWithin } from '../inputs/paths.js'
import { OVERRIDE_FILE, type WorkingDirectory } from '../inputs/working-directory.js'
import { computedFiles, Names } from './computed-files.js'
import { readSource } from './folder-walk.js'
import { mayHideFiles } from './hidden-values.js'
import type { ModuleJson, PlanJson } from './plan-json.js'
import { namedScripts, sourceFiles } from './source-files.js'

type Folders = Pick<WorkingDirectory, 'directory' | 'dataDirectory'>

interface ModuleManifest {
  Modules?: { Key: string; Dir: string }[]
}

export interface SourceContext {
  /** What files are named from. */
  top: string
  workspace: string
  /** The variables that are not secret. */
  variables: Readonly<Record<string, unknown>>
}

/** What can change behind a sensitive or unknown value: the open variables, and the files of the root and its modules. */
export function planSources(work: Folders, plan: PlanJson, context: SourceContext): Map<string, unknown> {
  const { directory: root, dataDirectory } = work
  const { top, variables } = context
  const sources = new Map(Object.entries(variables).map(([name, value]) => [`var.${name}`, value]))
  const local = new Set(namedScripts(scalarsIn(variables), root))
  const modules = moduleFolders(work, plan)
  const blocks = [...modules.keys()].flatMap(readBlocks)
  const names = mayHideFiles(plan, blocks) ? namesIn(plan, blocks, context) : undefined

  for (const [directory, key] of modules) {
    const files = sourceFiles(directory, root)
    const computed = names ? computedFiles(files, { directory, root, top, names }) : []
    if (!directory.startsWith(dataDirectory + path.sep)) {
      for (const file of [...files, ...computed]) local.add(file)
      continue
    }
    // A downloaded module may follow a branch or a range of versions. All its files are one part.
    for (const file of computed) {
      if (isWithin(dataDirectory, file)) files.push(file)
      else local.add(file)
    }
    sources.set(
      `file:module.${key}`,
      Object.fromEntries(files.map((file) => [portablePath(directory, file), contentOf(file)])),
    )
  }
  return new Map([...sources, ...fileParts(local, top)])
}

function fileParts(files: Iterable<string>, top: string): [string, unknown][] {
  const parts = new Map<string, Set<string>>()
  for (const file of files) {
    if (path.basename(file) === OVERRIDE_FILE) continue
    const name = portablePath(top, file)
    // How far a file outside lies from the checkout differs between runners, so several may share a name.
    const key = `file:${name.startsWith('../') ? `../${path.basename(file)}` : name}`
    parts.set(key, (parts.get(key) ?? new Set<string>()).add(contentOf(file)))
  }
  return [...parts].map(([key, contents]) => [
    key,
    contents.size > 1 ? [...contents].sort() : [...contents][0],
  ])
}

/** The folder of the root and of each module, with the module's key. */
function moduleFolders({ directory, dataDirectory }: Folders, plan: PlanJson): Map<string, string> {
  const file = path.join(dataDirectory, 'modules', 'modules.json')
  const manifest = fs.existsSync(file)
    ? tryParseJson(readSource(file, () => fs.readFileSync(file, 'utf8')))
    : {}
  // The manifest may still list a module that the code has dropped.
  const installed = ((manifest as ModuleManifest | undefined)?.Modules ?? [])
    .map(({ Key: key, Dir: written }) => ({ key, folder: path.resolve(directory, written) }))
    .filter(({ folder }) => fs.existsSync(folder))
  const missing = calledModules(plan.configuration?.root_module).find(
    (called) => !installed.some(({ key }) => key === called),
  )
  if (missing !== undefined) {
    throw new Failure(
      'plan-failed',
      `The folder of module ${missing} cannot be found through ${file}, so the plan's id cannot cover it.`,
    )
  }
  const folders = new Map([[directory, '']])
  for (const { key, folder } of installed) if (!folders.has(folder)) folders.set(folder, key)
  return folders
}

/** Such as `web` and `web.network`. */
function calledModules(module: ModuleJson | undefined): string[] {
  return Object.entries(module?.module_calls ?? {}).flatMap(([name, call]) => [
    name,
    ...calledModules(call.module).map((inner) => `${name}.${inner}`),
  ])
}

function namesIn(plan: PlanJson, blocks: readonly Block[], { variables, workspace }: SourceContext): Names {
  const inBlock = ({ attributes, blocks: inner }: Block): string[] => [
    ...[...attributes]
      .filter(([name]) => name !== 'description' && name !== 'error_message')
      .flatMap(([, { source, scalars }]) => [...scalars, ...(source.match(/[\w./-]+"?\s*[=:]/g) ?? [])]),
    ...inner.flatMap(inBlock),
  ]
  const inValue = (value: unknown): string[] => {
    if (Array.isArray(value)) return value.flatMap(inValue)
    return isObject(value) ? Object.entries(value).flat().flatMap(inValue) : scalarsIn(value)
  }
  const keys = (plan.resource_changes ?? []).flatMap(({ address }) => address.match(/\[.*?\]/g) ?? [])
  return new Names([workspace, ...inValue(Object.values(variables)), ...blocks.flatMap(inBlock), ...keys])
}

function contentOf(file: string): string {
  const bytes = readSource(file, () => fs.readFileSync(file))
  return isUtf8(bytes) ? decodeText(bytes) : createHash('sha256').update(bytes).digest('hex')
}
