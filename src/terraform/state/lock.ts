import type { Environment } from '../../core/environment.js'
import { excerpt } from '../../core/words.js'
import type { ProcessSetup } from '../process/run-terraform.js'
import { runWithVariableFallback } from '../process/variable-fallback.js'
import type { TerraformProcessRecord } from '../session.js'

/** `state rm -dry-run` takes the lock and frees it again, but writes no state and starts no provider. */
const LOCK_CHECK = ['state', 'rm', '-dry-run', '-no-color', '-lock=true', '-lock-timeout=0s']
const UNUSED_ADDRESS = 'terraform_data.health_gate_lock_check'
const TIMEOUT_MS = 15_000

export const LOCK_UNKNOWN = 'The lock may still be held; the next plan gives its id.'

/**
 * Says whether the state is locked, by trying to take the lock. Terraform's output cannot tell,
 * since it prints its last line before it unlocks.
 */
export async function describeLock(
  setup: ProcessSetup & Pick<TerraformProcessRecord, 'variableArguments'>,
  env: Environment,
): Promise<string> {
  const args = [...LOCK_CHECK, ...setup.variableArguments, UNUSED_ADDRESS]
  const check = await runWithVariableFallback(setup, env, args, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined)
  if (!check) return LOCK_UNKNOWN

  const { ok, otherOutput } = check
  const field = (name: string): string | undefined =>
    new RegExp(`^ *${name}: +(\\S.*)$`, 'm').exec(otherOutput)?.[1]?.trim()
  const id = otherOutput.includes('Error acquiring the state lock') ? field('ID') : undefined
  if (id !== undefined) {
    const holder = excerpt(field('Who') ?? 'an unknown holder', 100)
    return `The state is locked by ${holder} (lock id ${id}). If that is this job's runner, run the unlock command with lock-id ${id}.`
  }
  // Terraform looks for the state only after it takes the lock, so a missing state also shows that the lock
  // was free.
  const wasTaken = ok || /No state file was found/i.test(otherOutput)
  return wasTaken && !otherOutput.includes('the state lock') ? 'The lock is free.' : LOCK_UNKNOWN
}
