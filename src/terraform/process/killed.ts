import { Failure } from '../../core/failure.js'
import { listSome } from '../../core/words.js'
import { describeLock } from '../state/lock.js'
import type { Outcome } from './cli.js'
import { finished, inFlight, wasInterrupted, type TerraformEvent } from './events.js'
import type { Root } from '../root.js'

export const KILLED_APPLY_FIX =
  'Plan again. Import or delete whatever it would create although it exists, before any other apply.'

/** Whether a signal or a crash ended Terraform, which then neither saves its state nor frees the lock. */
export function wasKilled({ ok, ending, diagnostics, events }: Outcome): boolean {
  if (ok) return false
  if (!/^exited with code [01]$/.test(ending)) return true
  // On Windows a killed process exits with code 1 too, but it has given no reason.
  return !diagnostics.some(({ severity }) => severity === 'error') && !wasInterrupted(events)
}

/** Adds what became of the lock to the failure of a plan that was killed. */
export async function withLockIfKilled(root: Root, outcome: Outcome, failure: Failure): Promise<Failure> {
  if (!wasKilled(outcome)) return failure
  const lock = await describeLock(root.setup, root.options.env)
  return new Failure(failure.reason, `${failure.message} ${lock}`, failure)
}

/** Sentences that name the resources which an apply may have changed without recording it. */
export function unrecordedChanges(events: readonly TerraformEvent[], stateWasSaved: boolean): string[] {
  const done = stateWasSaved ? [] : finished(events)
  const unfinished = inFlight(events)
  return [
    done.length > 0 && `Finished, but perhaps not in state: ${listSome(done, 10)}.`,
    unfinished.length > 0 &&
      `Cut short in flight, so perhaps changed without being in state: ${listSome(unfinished, 10)}.`,
  ].filter((sentence) => sentence !== false)
}
