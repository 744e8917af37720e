import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { portablePath } from '../../core/terraform-settings.js'
import { decodeText } from '../../core/text-file.js'
import { scalarsIn } from '../../core/json.js'
import { OVERRIDE_FILE, type WorkingDirectory } from '../working-directory.js'
import { namedScripts, sourceFiles } from './source-files.js'

interface ModuleManifest {
  Modules: { Key: string; Dir: string }[]
}

/**
 * What can change behind a sensitive or unknown value: the open variables, and the files of the root
 * and its modules. Files are named from `top`.
 */
export function planSources(
  { directory, dataDirectory }: Pick<WorkingDirectory, 'directory' | 'dataDirectory'>,
  top: string,
  variables: Readonly<Record<string, unknown>>,
): Map<string, unknown> {
  const sources = new Map(Object.entries(variables).map(([name, value]) => [`var.${name}`, value]))
  const addFiles = (files: readonly string[]): void => {
    for (const file of files) {
      if (path.basename(file) === OVERRIDE_FILE) continue
      const name = portablePath(top, file)
      // How far a file outside lies from the checkout differs between runners.
      sources.set(`file:${name.startsWith('../') ? `../${path.basename(file)}` : name}`, contentOf(file))
    }
  }
  addFiles(namedScripts(scalarsIn(variables), directory))

  const seen = new Set<string>()
  for (const { Key: key, Dir: written } of installedModules(dataDirectory)) {
    const folder = path.resolve(directory, written)
    if (seen.has(folder) || !fs.existsSync(folder)) continue
    seen.add(folder)
    const files = sourceFiles(folder, directory)
    if (!folder.startsWith(dataDirectory + path.sep)) addFiles(files)
    // A downloaded module may follow a branch or a range of versions. All its files are one part.
    else
      sources.set(
        `file:module.${key}`,
        Object.fromEntries(files.map((file) => [portablePath(folder, file), contentOf(file)])),
      )
  }
  return sources
}

function installedModules(dataDirectory: string): ModuleManifest['Modules'] {
  const manifest = path.join(dataDirectory, 'modules', 'modules.json')
  if (!fs.existsSync(manifest)) return [{ Key: '', Dir: '.' }]
  return (JSON.parse(fs.readFileSync(manifest, 'utf8')) as ModuleManifest).Modules
}

function contentOf(file: string): string {
  const bytes = fs.readFileSync(file)
  return isUtf8(bytes) ? decodeText(bytes) : createHash('sha256').update(bytes).digest('hex')
}
