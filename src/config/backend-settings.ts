import { invalidInput } from '../core/failure.js'
import { unquote } from '../core/words.js'

/**
 * One item of `backend-config`. A file's path is kept as written: absolute, or relative to the working
 * directory.
 */
export type BackendSetting = { key: string; value: string } | { file: string }

/** The backend settings that say where state is kept. Any other may be a credential. */
export const LOCATION_KEYS: ReadonlySet<string> = new Set([
  'bucket',
  'prefix',
  'key',
  'workspace_key_prefix',
  'path',
  'workspace_dir',
  'address',
  'storage_account_name',
  'container_name',
  'hostname',
  'organization',
  'workspaces',
  'namespace',
  'secret_suffix',
  'schema_name',
  'table_name',
])

export const CREDENTIAL_KEY =
  /secret(?!_suffix)|password|token|credentials|(access|encryption|customer|private|client)_key|conn_str/

/** Other common backend settings. One of these names inside a value suggests two settings on one line. */
const COMMON_KEY = /^(region|profile|encrypt|use_lockfile|dynamodb_table|username|(un)?lock_\w+)$/

/**
 * Reads one item of `backend-config`. Terraform takes all that follows `=` as the value, so a stray
 * comma or quote would name a new, empty state. No message quotes a value, which may be a credential.
 */
export function parseBackendSetting(item: string): BackendSetting {
  const [, key, written] = /^([\w-]+)\s*=\s*(.*)$/s.exec(item) ?? []
  if (key === undefined || written === undefined) return { file: item.replaceAll('\\', '/') }
  const problem = problemOf(key, written)
  if (problem === undefined) return { key, value: unquote(written) }
  throw invalidInput(
    'backend-config',
    `the value of ${key} ${problem}.`,
    'Write one key=value a line, with nothing after it. If the value is meant as it is, put straight double quotes around it.',
  )
}

const SECOND_SETTING = 'is followed by a second setting on the same line'
const TRAILING_SEPARATOR = 'ends with a comma, a semicolon or a backslash'

function problemOf(key: string, written: string): string | undefined {
  if (/^(["']).*?(?<!\\)\1[\s,;]+["']?[\w-]+\s*=/.test(written)) return SECOND_SETTING
  if (unquote(written) !== written) return undefined
  if (/^(["']).*\1\s*[,;\\]$/.test(written)) return TRAILING_SEPARATOR
  if (/^[“”„‘’].*[“”‘’][,;]?$/.test(written)) return 'is in curly quotes'

  // Ignore the inside of an object or a list, such as assume_role, because it has commas and settings of its
  // own.
  const value = written.replace(/^[{[].*[}\]]/s, '{}')
  if (holdsSecondSetting(key, value)) return SECOND_SETTING
  // Skip the remaining checks for a credential. It may hold any character, and the backend rejects a wrong
  // one.
  if (CREDENTIAL_KEY.test(key)) return undefined
  if (/[,;]$|\s\\$/.test(value)) return TRAILING_SEPARATOR
  if (/^["'`“”„‘’]|["'`“”‘’]$/.test(value)) return 'has quotes that are not a pair of straight quotes'
  if (/\s(\/\/|\/\*)/.test(value)) return 'is followed by a comment that does not start with #'
  return /^[=>]/.test(value) ? 'starts with = or >' : undefined
}

function holdsSecondSetting(key: string, value: string): boolean {
  const found = [...value.matchAll(/([\s,;])["']?([\w-]+)\s*=/g)]
  if (CREDENTIAL_KEY.test(key)) {
    return found.some(([, separator = '', name = '']) => /\s/.test(separator) && LOCATION_KEYS.has(name))
  }
  // A value may itself be a list of pairs, as in `prefix=team=a,env=b` or a URL's query. A further pair is
  // then a second setting only if it follows a space or has a known setting's name.
  const hasOwnPairs = /^[^\s,;]*=/.test(value)
  return (
    /[\s,;]\S+\.(hcl|conf|tfbackend|tfvars)$/.test(value) ||
    found.some(
      ([, separator = '', name = '']) =>
        !hasOwnPairs || /\s/.test(separator) || LOCATION_KEYS.has(name) || COMMON_KEY.test(name),
    )
  )
}
