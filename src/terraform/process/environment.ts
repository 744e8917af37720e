import type { Environment } from '../../core/environment.js'

/**
 * Terraform must not see the action's inputs, the runner's token, or the files that send commands to the
 * runner.
 */
const NOT_INHERITED =
  /^(INPUT_.*|ACTIONS_(RUNTIME|RESULTS|CACHE)_.*|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i

/** The environment that Terraform runs in. Every provider and provisioner inherits it. */
export function terraformEnvironment(
  jobEnv: Environment,
  added: Readonly<Record<string, string>> = {},
): Record<string, string> {
  const inherited = Object.entries(jobEnv).flatMap(([name, value]) =>
    value === undefined || NOT_INHERITED.test(name) ? [] : [[name, value] as const],
  )
  return {
    CHECKPOINT_DISABLE: '1',
    ...Object.fromEntries(inherited),
    TF_IN_AUTOMATION: '1',
    TF_INPUT: '0',
    ...added,
  }
}
