// Which files a computed path may lead to, besides scripts. Jobs write files of their own into the
// checkout, and one of those in the plan's id would refuse every apply, so the search is narrow.
import fs from 'node:fs'
import path from 'node:path'
import { isWithin } from '../config/paths.js'
import { filesUnder, readSource, statOf } from './folder-walk.js'
import { FILE_CALL, mayCallFunctions, resolveWritten } from './source-files.js'

/** State, plans, variables, logs and credentials, which are secret or differ between runs. */
const EXCLUDED_NAME =
  /\.tfstate|tfplan|\.(tfvars(\.json)?|tfbackend|log|p12|pfx)$|^\.terraform|^\.git|^gha-(creds|kubeconfig)-|^kubeconfig|^\.?credentials$/i
const EXCLUDED_CONTENT =
  /-----BEGIN [A-Z ]*PRIVATE KEY|"type"\s*:\s*"(\w*service_account|external_account\w*|authorized_user)"|"terraform_version"\s*:[^]*"(lineage|planned_values|values)"|^aws_secret_access_key\s*=\s*[\w/+]/m

/** The rest of a quoted path after its fixed beginning, and the pattern that `fileset` takes after a folder. */
const REST_OF_PATH = /^((?:\$\{[^}]*\}|[^"\\\n])*)\\?"\s*[,)]/
const FILESET = /^fileset\(\s*(?:path\.(\w+)|"((?:\$\{path\.\w+\}|[^"$])*)")\s*,\s*"([^"$]*)"/

/** Where a module's computed paths are looked up. */
export interface SearchScope {
  /** The folder of the module. */
  directory: string
  root: string
  /** The repository. */
  top: string
  /** What a path can be computed from: the strings and keys in the code, the variables and the addresses. */
  names: Names
}

export class Names {
  readonly paths: string[]
  private readonly words: ReadonlySet<string>

  constructor(texts: readonly string[]) {
    this.paths = [...new Set(texts.filter((text) => /^[^\n]{0,500}$/.test(text) && text.includes('/')))]
    this.words = new Set(texts.flatMap(wordsOf))
  }

  /** True when every word of a file's name is at hand, as `prod` and `json` are for `prod.json`. */
  canSpell(name: string): boolean {
    return wordsOf(name).every((word) => this.words.has(word))
  }
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
}

/** @param sources The module's configuration and templates. */
export function computedFiles(sources: readonly string[], scope: SearchScope): string[] {
  const found = sources.filter(mayCallFunctions).flatMap((file) => {
    const text = readSource(file, () => fs.readFileSync(file, 'utf8'))
    return [...text.matchAll(FILE_CALL)].flatMap((call) => {
      const [whole, secretUse, name, start, closed] = call
      if (secretUse !== undefined) return []
      const rest = text.slice(call.index + whole.length, call.index + whole.length + 1000)
      if (name === 'fileset') return filesOfSet(whole + rest, scope)
      if (closed !== undefined) return []
      const ending = start === undefined ? '' : (REST_OF_PATH.exec(rest)?.[1]?.replace(/^.*\}/s, '') ?? '')
      return (start ? filesFrom(start, scope) : namedFiles(scope)).filter((item) => endsWith(item, ending))
    })
  })
  return [...new Set(found)].filter((file) => isSearched(file, scope) && !isExcluded(file))
}

/** A folder or a prefix of its own holds nothing else. In a module's folder, only names that can be spelt count. */
function filesFrom(start: string, scope: SearchScope): string[] {
  const prefix = resolveWritten(`${start}_`, scope.directory, scope.root).slice(0, -1)
  const folder = path.dirname(`${prefix}_`)
  if (!isSearched(folder, scope)) return []
  const isShared =
    prefix.endsWith(path.sep) && [scope.directory, scope.root].some((it) => isWithin(folder, it))
  return filesUnder(folder, (item) =>
    isShared ? scope.names.canSpell(path.basename(item)) : item.startsWith(prefix),
  )
}

/** For a path with no fixed beginning: in the module, the root, and each folder that a string names. */
function namedFiles(scope: SearchScope): string[] {
  const { directory, root, names } = scope
  const named = names.paths.flatMap((text) => {
    const fixed = text.replace(/(\$\{(?!path\.)|%[sdv]).*/, '_')
    return [directory, root].map((module) => resolveWritten(fixed, module, root))
  })
  const folders = named.map((item) => (statOf(item)?.isDirectory() ? item : path.dirname(item)))
  return [...new Set([directory, root, ...folders])]
    .filter((folder) => isSearched(folder, scope))
    .flatMap((folder) => filesUnder(folder, (item) => names.canSpell(path.basename(item))))
}

function filesOfSet(call: string, scope: SearchScope): string[] {
  const [, which, written, pattern] = FILESET.exec(call) ?? []
  if (pattern === undefined) return []
  const folder = resolveWritten(written ?? `\${path.${which ?? ''}}`, scope.directory, scope.root)
  const prefix = path.join(folder, `${pattern.replace(/[*?[{].*/, '')}_`).slice(0, -1)
  const isDeep = /\*\*|[*?[{].*\//.test(pattern)
  return filesUnder(
    path.dirname(`${prefix}_`),
    (item, isFolder) =>
      item.startsWith(prefix) && (isFolder ? isDeep : endsWith(item, pattern.replace(/^.*[*?\]}]/, ''))),
  )
}

function endsWith(file: string, ending: string): boolean {
  return file.endsWith(ending.replaceAll('/', path.sep))
}

/** Outside the repository and the module are the runner's home and temporary folder. */
function isSearched(item: string, { top, directory, root }: SearchScope): boolean {
  return [top, directory, root].some((folder) => isWithin(folder, item))
}

function isExcluded(file: string): boolean {
  if (EXCLUDED_NAME.test(path.basename(file))) return true
  return EXCLUDED_CONTENT.test(readSource(file, () => fs.readFileSync(file)).toString('latin1', 0, 64 * 1024))
}
