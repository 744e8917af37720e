// Which files a computed path may lead to, besides scripts. Jobs write files of their own into the
// checkout, and one of those in the plan's id would refuse every apply. So where a path has no
// folder of its own, a file counts if git tracks it, or if the configuration can spell its name.
import fs from 'node:fs'
import path from 'node:path'
import { isWithin } from '../inputs/paths.js'
import { appliedCode } from './applied-code.js'
import { filesUnder, readSource, statOf } from './folder-walk.js'
import { FILE_CALL, resolveWritten } from './source-files.js'
import { trackedFiles } from './tracked-files.js'

/** State, plans, variables, logs and credentials, which are secret or differ between runs. */
const EXCLUDED_NAME =
  /\.tfstate|tfplan|\.(tfvars(\.json)?|tfbackend|log|p12|pfx)$|^\.terraform|^\.git|^gha-(creds|kubeconfig)-|^kubeconfig|^\.?credentials$/i
const EXCLUDED_CONTENT =
  /-----BEGIN [A-Z ]*PRIVATE KEY|"type"\s*:\s*"(\w*service_account|external_account\w*|authorized_user)"|"terraform_version"\s*:[^]*"(lineage|planned_values|values)"|^aws_secret_access_key\s*=\s*[\w/+]/m

/** Documentation, hidden files and other modules' code, which a path with no fixed ending is not taken to read. */
const UNRELATED =
  /\.(md|rst|adoc|tf|tofu)(\.json)?$|(^|[\\/])(\.|(README|LICEN[CS]E|CHANGELOG|CODEOWNERS)[^\\/]*$)/
const DATA_FILE = /(?<!\.tf|\.tofu)\.(ya?ml|json|csv)$/i

/** The rest of a quoted path after its fixed beginning. */
const REST_OF_PATH = /^((?:\$\{[^}]*\}|[^"\\\n])*)\\?"\s*[,)]/
/** A `fileset` whose folder is fixed, and the pattern that one takes after any folder. */
const FIXED_SET = /^fileset\(\s*(?:path\.(\w+)|"((?:\$\{path\.\w+\}|[^"$])*)")\s*,\s*(?:"([^"$]*)("?))?/
const PATTERN = /^fileset\((?:[^(),]|\([^()]*\))*,\s*"((?:\$\{[^}]*\}|[^"])*)"\s*,?\s*\)/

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
  private readonly texts: readonly string[]
  private readonly words: ReadonlySet<string>

  constructor(texts: readonly string[]) {
    this.texts = texts
    this.paths = [...new Set(texts.filter((text) => /^[^\n]{0,500}$/.test(text) && text.includes('/')))]
    this.words = new Set(texts.flatMap(wordsOf))
  }

  with(texts: readonly string[]): Names {
    return new Names([...this.texts, ...texts])
  }

  /** True when every word of a file's name is at hand, as for `prod.json`. Any small number can be computed. */
  canSpell(name: string): boolean {
    return wordsOf(name).every((word) => this.words.has(word) || /^\d{1,3}$/.test(word))
  }
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? []
}

/** What is fixed in a computed path. */
interface PathPattern {
  /** As it is written, or empty. */
  start: string
  ending: string
  /** A `fileset` finds files whose names occur nowhere. */
  isSet: boolean
}

/** @param sources The module's configuration, its templates and the files that it reads by a fixed path. */
export function computedFiles(sources: readonly string[], scope: SearchScope): string[] {
  const code = appliedCode(sources)
  const search = (names: Names): string[] =>
    [...new Set(code.flatMap((text) => filesReadBy(text, { ...scope, names })))].filter(
      (file) => isSearched(file, scope) && !isExcluded(file),
    )
  const found = search(scope.names)
  if (!code.some((text) => /\b(yaml|json|csv)decode\(/.test(text))) return found
  // A file that the module decodes may name other files.
  const decoded = [...sources, ...found]
    .filter((file) => DATA_FILE.test(file))
    .flatMap((file) => readSource(file, () => fs.readFileSync(file, 'utf8')).match(/[^\s"',:]+/g) ?? [])
  return search(scope.names.with([...new Set(decoded)]))
}

function filesReadBy(code: string, scope: SearchScope): string[] {
  return [...code.matchAll(FILE_CALL)].flatMap((call) => {
    const [whole, secretUse = '', name = '', start, closed] = call
    const isSecret = secretUse !== '' && !code.endsWith('non', call.index)
    // A secret that is read as it is stays out of the id. A template is code, whatever it renders.
    if (isSecret && name !== 'templatefile' && name !== 'fileset') return []
    const rest = code.slice(call.index + whole.length, call.index + whole.length + 1000)
    if (name === 'fileset') return filesOfSet(whole.slice(secretUse.length) + rest, start ?? '', scope)
    if (start !== undefined && closed !== undefined) {
      const file = resolveWritten(start, scope.directory, scope.root)
      return secretUse !== '' && statOf(file)?.isFile() ? [file] : []
    }
    const ending = start === undefined ? '' : (REST_OF_PATH.exec(rest)?.[1]?.replace(/^.*\}/s, '') ?? '')
    return filesMatching({ start: start ?? '', ending, isSet: false }, scope)
  })
}

/** A folder or a prefix of its own holds nothing else, so all of it counts. */
function filesMatching(pattern: PathPattern, scope: SearchScope): string[] {
  const { start, ending } = pattern
  const prefix = resolveWritten(`${start}_`, scope.directory, scope.root).slice(0, -1)
  const isOwn = !prefix.endsWith(path.sep) || !holdsModule(prefix, scope)
  return (start === '' ? namedFolders(scope) : [path.dirname(`${prefix}_`)])
    .filter((folder) => isSearched(folder, scope))
    .flatMap((folder) =>
      isOwn ? filesUnder(folder, (item) => item.startsWith(prefix)) : likelyFiles(folder, pattern, scope),
    )
    .filter((file) => endsWith(file, ending))
}

/** The files that count in a folder that also holds other things. */
function likelyFiles(folder: string, { start, ending, isSet }: PathPattern, scope: SearchScope): string[] {
  const spelt = filesUnder(
    folder,
    (item, isFolder) =>
      scope.names.canSpell(path.basename(item)) ||
      (isSet && !isFolder && !holdsModule(path.dirname(item), scope)),
  )
  // With nothing fixed, as in `file(var.public_key)`, every file of the repository would match.
  if (start === '' && ending === '' && !isSet) return spelt
  const tracked = trackedFiles(folder).filter(
    (file) => ending !== '' || !UNRELATED.test(path.relative(folder, file)),
  )
  return [...spelt, ...tracked]
}

/** For a path with no fixed beginning: the module, the root, and each folder that a string names. */
function namedFolders({ directory, root, names }: SearchScope): string[] {
  const named = names.paths.flatMap((text) => {
    const fixed = text.replace(/(\$\{(?!path\.)|%[sdv]).*/, '_')
    return [directory, root].map((module) => resolveWritten(fixed, module, root))
  })
  const folders = named.map((item) => (statOf(item)?.isDirectory() ? item : path.dirname(item)))
  return [...new Set([directory, root, ...folders])]
}

/** @param start The fixed beginning of the folder. */
function filesOfSet(call: string, start: string, scope: SearchScope): string[] {
  const ending = PATTERN.exec(call)?.[1]?.replace(/^.*[*?\]}]/s, '') ?? ''
  const [isFolderFixed, which, written, pattern = '', closed] = FIXED_SET.exec(call) ?? []
  if (!isFolderFixed) return filesMatching({ start, ending, isSet: true }, scope)

  const folder = written ?? `\${path.${which ?? ''}}`
  const beginning = `${folder === '' ? '.' : folder}/${pattern.replace(/[*?[{].*/, '')}`
  if (!closed) return filesMatching({ start: beginning, ending, isSet: true }, scope)
  const prefix = resolveWritten(`${beginning}_`, scope.directory, scope.root).slice(0, -1)
  const isDeep = /\*\*|[*?[{].*\//.test(pattern)
  return filesUnder(
    path.dirname(`${prefix}_`),
    (item, isFolder) => item.startsWith(prefix) && (isFolder ? isDeep : endsWith(item, ending)),
  )
}

function holdsModule(folder: string, { directory, root }: SearchScope): boolean {
  return isWithin(folder, directory) || isWithin(folder, root)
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
