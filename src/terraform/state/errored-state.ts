import fs from 'node:fs'
import path from 'node:path'
import type { CommandResult, ProcessSetup } from '../process/run-terraform.js'
import { runWithVariableFallback } from '../process/variable-fallback.js'
import type { TerraformProcessRecord, TerraformOptions } from '../session.js'

/** The file in which Terraform saves a state that it could not write to the backend. */
export const ERRORED_STATE = 'errored.tfstate'

const PAUSES_MS = [0, 1000, 4000]

export function keptStateAdvice(file: string): string {
  return `Copy ${file} off the runner before the job ends, then run \`terraform state push\` on it before any other apply. It holds secrets.`
}

export function lockWasLeft({ diagnostics }: Pick<CommandResult, 'diagnostics'>): boolean {
  return diagnostics.some(({ summary }) => summary.includes('Error releasing the state lock'))
}

/**
 * After an apply, pushes the state that Terraform could not write, if there is one. Until a push succeeds,
 * the state is kept at `erroredStateFile`, outside the temporary folder that the runner empties.
 */
export async function pushErroredState(
  setup: ProcessSetup & Pick<TerraformProcessRecord, 'erroredStateFile' | 'variableArguments'>,
  apply: Pick<CommandResult, 'diagnostics'>,
  { env, clock, log }: Pick<TerraformOptions, 'env' | 'clock' | 'log'>,
): Promise<'none' | 'pushed' | 'kept'> {
  const written = path.join(setup.directory, ERRORED_STATE)
  if (written !== setup.erroredStateFile && fs.existsSync(written)) {
    fs.copyFileSync(written, setup.erroredStateFile)
    fs.rmSync(written)
  }
  if (!fs.existsSync(setup.erroredStateFile)) return 'none'
  fs.chmodSync(setup.erroredStateFile, 0o600)

  // If the apply could not release its lock, that lock would block the push, so skip locking. Terraform still
  // refuses to overwrite a newer state.
  const lock = lockWasLeft(apply) ? '-lock=false' : '-lock-timeout=10s'
  for (const pause of PAUSES_MS) {
    await clock.sleep(pause)
    log.info('Pushing the state that Terraform could not write.')
    const args = ['state', 'push', lock, ...setup.variableArguments, setup.erroredStateFile]
    // Starting the push throws if it runs in a rollback's checkout that has been removed. Treat that as a
    // failed push.
    const push = await runWithVariableFallback(setup, env, args).catch(() => undefined)
    if (!push?.ok) continue
    fs.rmSync(setup.erroredStateFile)
    return 'pushed'
  }
  return 'kept'
}
