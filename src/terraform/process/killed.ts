import { Failure } from '../../core/failure.js'
import { listSome } from '../../core/words.js'
import { describeLock } from '../state/lock.js'
import type { CommandResult } from './run-terraform.js'
import { finishedAddresses, unfinishedAddresses, wasInterrupted, type TerraformEvent } from './events.js'
import type { TerraformCli } from '../terraform-cli.js'

export const KILLED_APPLY_FIX =
  'Plan again. Import or delete whatever it would create although it exists, before any other apply.'

/**
 * Whether a signal or a crash ended Terraform. If so, it has neither saved its state nor released the lock.
 */
export function wasKilled({ ok, exitDescription, diagnostics, events }: CommandResult): boolean {
  if (ok) return false
  if (!/^exited with code [01]$/.test(exitDescription)) return true
  // On Windows a killed process also exits with code 1. It differs from a failed one in having printed no
  // error.
  return !diagnostics.some(({ severity }) => severity === 'error') && !wasInterrupted(events)
}

/** If a plan was killed, adds to its failure whether the state is still locked. */
export async function withLockIfKilled(
  cli: TerraformCli,
  result: CommandResult,
  failure: Failure,
): Promise<Failure> {
  if (!wasKilled(result)) return failure
  const lock = await describeLock(cli.setup, cli.options.env)
  return new Failure(failure.reason, `${failure.message} ${lock}`, failure)
}

/** Sentences that name the resources which an apply may have changed without recording it. */
export function unrecordedChanges(events: readonly TerraformEvent[], stateWasSaved: boolean): string[] {
  const done = stateWasSaved ? [] : finishedAddresses(events)
  const unfinished = unfinishedAddresses(events)
  return [
    done.length > 0 && `Finished, but perhaps not in state: ${listSome(done, 10)}.`,
    unfinished.length > 0 &&
      `Cut short in flight, so perhaps changed without being in state: ${listSome(unfinished, 10)}.`,
  ].filter((sentence) => sentence !== false)
}
