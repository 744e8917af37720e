import type { AttributeChange, ChangeAction } from '../../core/plan.js'
import type { SecretSet } from '../session-secrets.js'
import { formatPath, startsWith, type Difference } from './differences.js'
import type { Path } from './plan-json.js'

/**
 * The names of attributes that hold scripts. Their values are hidden, because scripts often hold unmarked
 * secrets.
 */
const SCRIPT = /(?<![a-z])script|user[-_]?data|custom_data|cloud[-_]?(init|config)/i

export const HIDDEN = '(hidden)'

/** The differences to show to a reviewer. */
export function shownDifferences(
  action: ChangeAction,
  found: readonly Difference[],
  replacePaths: readonly Path[],
): Difference[] {
  if (action === 'delete' || action === 'forget') return []
  return found.filter((difference) => {
    if (action === 'update' || forcesReplacement(difference, replacePaths)) return true
    // Skip unknown values: every computed attribute of a new object is unknown, so they tell the reviewer
    // nothing.
    return !difference.unknown && !(action === 'replace' && isFilledInZero(difference))
  })
}

export function forcesReplacement({ path }: Difference, replacePaths: readonly Path[]): boolean {
  return replacePaths.some((forcing) => startsWith(path, forcing) || startsWith(forcing, path))
}

/**
 * True when an old `""` or `0` merely disappears. Providers store such zero values for arguments that were
 * never set, and the replacement object does not have them yet.
 */
function isFilledInZero({ before, after, sensitive }: Difference): boolean {
  return !sensitive && after === undefined && (before === '' || before === 0)
}

export function toAttributeChange(
  { path, before, after, unknown, sensitive }: Difference,
  secrets: SecretSet,
): AttributeChange {
  const name = secrets.conceal(formatPath(path))
  const show = (value: unknown, isSensitive = false): string | undefined => {
    if (isSensitive) return '(sensitive)'
    if (value === undefined) return undefined
    if (isScript(name, value)) return HIDDEN
    return concealedJson(value, (text) => secrets.conceal(text))
  }
  return {
    path: name,
    before: show(before, sensitive?.before),
    after: unknown ? '(known after apply)' : show(after, sensitive?.after),
  }
}

/** Whether an attribute or a variable seems to hold a script, by its name or its value. */
export function isScript(name: string, value: unknown): boolean {
  return SCRIPT.test(name) || holdsScript(value)
}

/** Looks inside collections too, because a collection that becomes unknown is shown as one value. */
function holdsScript(value: unknown): boolean {
  if (typeof value === 'string') return /^\s*(#!\s*\/|#cloud-config)/.test(value)
  if (typeof value !== 'object' || value === null) return false
  return Object.entries(value).some(([key, item]) => SCRIPT.test(key) || holdsScript(item))
}

/** The value as JSON with sorted keys, with `conceal` applied to every key, string and number. */
export function concealedJson(value: unknown, conceal: (text: string) => string): string {
  if (typeof value === 'string') return JSON.stringify(conceal(value))
  if (typeof value === 'number') return conceal(String(value))
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null)
  if (Array.isArray(value)) return `[${value.map((item) => concealedJson(item, conceal)).join()}]`
  const members = Object.entries(value).map(
    ([key, item]) => `${concealedJson(key, conceal)}:${concealedJson(item, conceal)}`,
  )
  return `{${members.sort().join()}}`
}
