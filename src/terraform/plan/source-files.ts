import fs from 'node:fs'
import path from 'node:path'
import { configurationFiles } from '../config/declarations.js'

const SCRIPT_ENDING = String.raw`\.(?:tftpl|tpl|tmpl|j2|sh|bash|ps1|bat|cmd|py|ya?ml|cfg|conf|service|ign)`
const IS_SCRIPT = new RegExp(`${SCRIPT_ENDING}$`, 'i')

/** A function that reads a file: what stands before it, its name, the literal start of its path, and what follows. */
const FILE_CALL =
  /(sensitive\(\s*|credentials\s*=\s*)?\b(templatefile|fileset|file(?:base64)?(?:md5|sha\d+)?)\(\s*(?:\\?"((?:\$\{path\.\w+\}|[^"\\$\n])*)(\\?"\s*[,)])?)?/g

const WORD = /(?:\$\{path\.\w+\})?[\w./-]+/g

/**
 * The files that decide what a module deploys: its configuration, the files that it reads, and the
 * scripts that it names. Where it computes a path, every script or template that the path may lead to.
 */
export function sourceFiles(directory: string, root: string): string[] {
  const files = new Set(configurationFiles(directory))
  const searched = new Set<string>()
  const add = (file: string): void => {
    if (isFile(file)) files.add(file)
  }
  const search = (folder: string): void => {
    if (!searched.has(folder)) scriptsUnder(folder).forEach(add)
    searched.add(folder)
  }
  const resolve = (written: string): string =>
    path.resolve(
      root,
      written.replace(/\$\{path\.(\w+)\}/g, (_, which) => (which === 'module' ? directory : root)),
    )

  // A set visits what is added meanwhile, so a template's own references are followed too.
  for (const file of files) {
    if (!/\.(tf|tofu)(\.json)?$/.test(file) && !IS_SCRIPT.test(file)) continue
    const text = fs.readFileSync(file, 'utf8')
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

/** The scripts and templates that variables name. */
export function namedScripts(values: readonly string[], root: string): string[] {
  return values
    .filter((value) => IS_SCRIPT.test(value))
    .map((value) => path.resolve(root, value))
    .filter(isFile)
}

function scriptsUnder(folder: string): string[] {
  if (!statOf(folder)?.isDirectory() || folder === path.parse(folder).root) return []
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const item = path.join(folder, entry.name)
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return []
    if (entry.isDirectory()) return scriptsUnder(item)
    return IS_SCRIPT.test(item) ? [item] : []
  })
}

function isFile(file: string): boolean {
  return statOf(file)?.isFile() ?? false
}

/** A guessed path may be too long, or lead through a file. */
function statOf(item: string): fs.Stats | undefined {
  return fs.existsSync(item) ? fs.statSync(item) : undefined
}
