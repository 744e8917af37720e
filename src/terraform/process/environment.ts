import type { Environment } from '../../core/environment.js'

/** The action's inputs, the runner's token, and the files through which a process commands the runner. */
const WITHHELD =
  /^(INPUT_.*|ACTIONS_(RUNTIME|RESULTS|CACHE)_.*|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i

/** The environment of Terraform, and so of every provider and provisioner. */
export function terraformEnvironment(
  job: Environment,
  added: Readonly<Record<string, string>> = {},
): Record<string, string> {
  const inherited = Object.entries(job).flatMap(([name, value]) =>
    value === undefined || WITHHELD.test(name) ? [] : [[name, value] as const],
  )
  return {
    CHECKPOINT_DISABLE: '1',
    ...Object.fromEntries(inherited),
    TF_IN_AUTOMATION: '1',
    TF_INPUT: '0',
    ...added,
  }
}
