import type { TerraformSettings } from '../../config/terraform-settings.js'
import type { Assignments } from '../inputs/assignments.js'
import { locateInput } from '../inputs/paths.js'
import { scalarsIn } from '../../core/json.js'
import type { Secrets } from '../secrets.js'
import type { RecordedInputs } from '../session.js'
import { concealedJson } from './attributes.js'

/** @param open The values of the variables that are neither secret nor declared sensitive. */
export function recordedInputs(
  settings: Pick<TerraformSettings, 'repository' | 'directory' | 'varFiles'>,
  given: Assignments,
  open: Readonly<Record<string, unknown>>,
  secrets: Secrets,
): RecordedInputs {
  // An open variable may hold a copy of a secret, or feed an attribute that its provider marks.
  const isSafe = (value: unknown): boolean =>
    !scalarsIn(value).some((text) => secrets.all.has(text)) &&
    concealedJson(value, (text) => secrets.given.conceal(text)) === concealedJson(value, String)
  const names = [...given.values.keys()]
  const safe = new Set(names.filter((name) => Object.hasOwn(open, name) && isSafe(open[name])))
  return {
    varFiles: settings.varFiles.map((file) => locateInput(settings, file).name),
    variables: Object.fromEntries([...safe].map((name) => [name, open[name]])),
    withheld: names.filter((name) => !safe.has(name)),
  }
}
