import type { TerraformSettings } from '../../config/terraform-settings.js'
import type { Assignments } from '../inputs/assignments.js'
import { locateInput } from '../inputs/paths.js'
import { scalarsIn } from '../../core/json.js'
import type { Secrets } from '../session-secrets.js'
import type { RecordedInputs } from '../session.js'
import { concealedJson } from './attributes.js'

/** @param nonSecret The values of the variables that are neither secret nor declared sensitive. */
export function recordedInputs(
  settings: Pick<TerraformSettings, 'repository' | 'directory' | 'varFiles'>,
  given: Assignments,
  nonSecret: Readonly<Record<string, unknown>>,
  secrets: Secrets,
): RecordedInputs {
  // Check the values too: a variable that is not secret may hold a copy of a secret, or set an attribute that
  // its provider marks sensitive.
  const isSafe = (value: unknown): boolean =>
    !scalarsIn(value).some((text) => secrets.all.has(text)) &&
    concealedJson(value, (text) => secrets.given.conceal(text)) === concealedJson(value, String)
  const names = [...given.values.keys()]
  const safe = new Set(names.filter((name) => Object.hasOwn(nonSecret, name) && isSafe(nonSecret[name])))
  return {
    varFiles: settings.varFiles.map((file) => locateInput(settings, file).name),
    variables: Object.fromEntries([...safe].map((name) => [name, nonSecret[name]])),
    withheld: names.filter((name) => !safe.has(name)),
  }
}
