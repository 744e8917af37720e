import fs from 'node:fs'
import path from 'node:path'
import { configurationFiles } from '../hcl/declarations.js'
import { filesUnder, readSource, statOf } from './folder-walk.js'

const SCRIPT_EXTENSION = String.raw`\.(?:tftpl|tpl|tmpl|j2|sh|bash|ps1|bat|cmd|py|ya?ml|cfg|conf|service|ign)`
const IS_SCRIPT = new RegExp(`${SCRIPT_EXTENSION}$`, 'i')

/**
 * Matches a call of a function that reads a file. The groups are: `sensitive(` or `credentials =` before the
 * call, the function's name, the literal start of the path, and the closing quote if the whole path is
 * literal.
 */
export const FILE_CALL =
  /(sensitive\(\s*|credentials\s*=\s*)?\b(templatefile|fileset|file(?:base64)?(?:md5|sha\d+)?)\(\s*(?:\\?"((?:\$\{path\.\w+\}|[^"\\$\n])*)(\\?"\s*[,)])?)?/g

const WORD = /(?:\$\{path\.\w+\})?[\w./-]+/g

/**
 * The files that decide what a module deploys: its configuration, the files that it reads, and the scripts
 * that it names. For a computed path, every script or template that the path may lead to is included.
 */
export function sourceFiles(directory: string, root: string): string[] {
  const files = new Set(readSource(directory, () => configurationFiles(directory)))
  const searched = new Set<string>()
  const add = (file: string): void => {
    if (isFile(file)) files.add(file)
  }
  const search = (folder: string): void => {
    if (!searched.has(folder)) scriptsUnder(folder).forEach(add)
    searched.add(folder)
  }
  const resolve = (written: string): string => resolveWritten(written, directory, root)

  // A loop over a Set also visits the items added during the loop, so a template's own references are
  // followed too.
  for (const file of files) {
    if (!mayCallFunctions(file)) continue
    const text = readSource(file, () => fs.readFileSync(file, 'utf8'))
    for (const [, secretUse, name, start, closed] of text.matchAll(FILE_CALL)) {
      const isWholePath = start !== undefined && closed !== undefined
      if (isWholePath && name === 'fileset') search(resolve(start))
      else if (isWholePath) {
        if (secretUse === undefined || IS_SCRIPT.test(start)) add(resolve(start))
      } else if (secretUse?.startsWith('credentials') !== true) {
        search(start ? path.dirname(resolve(`${start}_`)) : directory)
      }
    }
    for (const [word] of text.matchAll(WORD)) if (IS_SCRIPT.test(word)) add(resolve(word))
  }
  return [...files]
}

/** True for a configuration file, and for a file that may be a template. */
export function mayCallFunctions(file: string): boolean {
  return /\.(tf|tofu)(\.json)?$/.test(file) || IS_SCRIPT.test(file)
}

/**
 * Resolves a path that the module in `directory` contains. Terraform resolves a relative path from the root
 * module.
 */
export function resolveWritten(written: string, directory: string, root: string): string {
  return path.resolve(
    root,
    written.replace(/\$\{path\.(\w+)\}/g, (_, which) => (which === 'module' ? directory : root)),
  )
}

/** The scripts and templates that variables name. */
export function namedScripts(values: readonly string[], root: string): string[] {
  return values
    .filter((value) => IS_SCRIPT.test(value))
    .map((value) => path.resolve(root, value))
    .filter(isFile)
}

function scriptsUnder(folder: string): string[] {
  return filesUnder(
    folder,
    (item, isFolder) => isFolder || (IS_SCRIPT.test(item) && !path.basename(item).startsWith('.')),
  )
}

function isFile(file: string): boolean {
  return statOf(file)?.isFile() ?? false
}
