import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { isObject, scalarsIn } from '../../core/json.js'
import { portablePath } from '../../config/terraform-settings.js'
import { decodeText } from '../../core/text-file.js'
import { readBlocks } from '../hcl/declarations.js'
import type { Block } from '../hcl/parser.js'
import { isWithin } from '../inputs/paths.js'
import { OVERRIDE_FILE } from '../inputs/working-directory.js'
import { computedFiles, KnownStrings } from './computed-files.js'
import { readSource } from './folder-walk.js'
import { mayHideFiles } from './hidden-values.js'
import { moduleFolders, type Folders } from './installed-modules.js'
import type { PlanJson } from './plan-json.js'
import { namedScripts, sourceFiles } from './source-files.js'

export interface SourceContext {
  /** File names in the plan's parts are relative to this folder. */
  baseDirectory: string
  workspace: string
  /** The variables that are not secret. */
  variables: Readonly<Record<string, unknown>>
}

/**
 * The variables that are not secret, and the files of the root and its modules. They are part of the plan's
 * id, because a change in them may reach only a sensitive or unknown value, which the plan does not show.
 */
export function planSources(work: Folders, plan: PlanJson, context: SourceContext): Map<string, unknown> {
  const { directory: root, dataDirectory } = work
  const { baseDirectory, variables } = context
  const sources = new Map(Object.entries(variables).map(([name, value]) => [`var.${name}`, value]))
  const local = new Set(namedScripts(scalarsIn(variables), root))
  const modules = moduleFolders(work, plan)
  const blocks = [...modules.keys()].flatMap(readBlocks)
  const knownStrings = mayHideFiles(plan, blocks) ? knownStringsOf(plan, blocks, context) : undefined

  for (const [directory, key] of modules) {
    const files = sourceFiles(directory, root)
    const computed = knownStrings
      ? computedFiles(files, { directory, root, baseDirectory, knownStrings })
      : []
    if (!directory.startsWith(dataDirectory + path.sep)) {
      for (const file of [...files, ...computed]) local.add(file)
      continue
    }
    // A downloaded module can change too, if its source is a branch or a version range. All its files form
    // one part.
    for (const file of computed) {
      if (isWithin(dataDirectory, file)) files.push(file)
      else local.add(file)
    }
    sources.set(
      `file:module.${key}`,
      Object.fromEntries(files.map((file) => [portablePath(directory, file), contentOf(file)])),
    )
  }
  return new Map([...sources, ...fileParts(local, baseDirectory)])
}

function fileParts(files: Iterable<string>, baseDirectory: string): [string, unknown][] {
  const parts = new Map<string, Set<string>>()
  for (const file of files) {
    if (path.basename(file) === OVERRIDE_FILE) continue
    const name = portablePath(baseDirectory, file)
    // The relative path of a file outside the checkout differs between runners, so only its base name is
    // used. Several files may then share a key.
    const key = `file:${name.startsWith('../') ? `../${path.basename(file)}` : name}`
    parts.set(key, (parts.get(key) ?? new Set<string>()).add(contentOf(file)))
  }
  return [...parts].map(([key, contents]) => [
    key,
    contents.size > 1 ? [...contents].sort() : [...contents][0],
  ])
}

function knownStringsOf(
  plan: PlanJson,
  blocks: readonly Block[],
  { variables, workspace }: SourceContext,
): KnownStrings {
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
  return new KnownStrings([
    workspace,
    ...inValue(Object.values(variables)),
    ...blocks.flatMap(inBlock),
    ...keys,
  ])
}

function contentOf(file: string): string {
  const bytes = readSource(file, () => fs.readFileSync(file))
  return isUtf8(bytes) ? decodeText(bytes) : createHash('sha256').update(bytes).digest('hex')
}
