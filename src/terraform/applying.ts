import fs from 'node:fs'
import { Failure } from '../core/failure.js'
import { applyArguments } from './process/arguments.js'
import { keptStateAdvice, lockWasLeft, pushErroredState } from './state/errored-state.js'
import { KILLED_APPLY_FIX, unrecordedChanges, wasKilled } from './process/killed.js'
import { describeLock } from './state/lock.js'
import type { Outcome } from './process/cli.js'
import { operationOf } from './process/events.js'
import type { Root } from './root.js'
import type { ResourceOperation, SavedPlan } from './session.js'

/** An apply on top of a state that is known to be behind would create its resources twice. */
export function refuseUnpushedState({ setup }: Root): void {
  if (!fs.existsSync(setup.keepAt)) return
  throw new Failure('apply-failed', `${setup.keepAt} holds a state that an earlier apply could not write.`, {
    fix: 'Run `terraform state push` on it, or delete it if that has been done.',
  })
}

export async function applyPlan(
  root: Root,
  plan: SavedPlan,
  onOperation?: (operation: ResourceOperation) => void,
): Promise<void> {
  const { settings, log } = root.options
  const variables = root.applyVariables()
  const outcome = await root.runLocking([...applyArguments(settings), ...variables, plan.file], {
    onLogLine: (line, event) => {
      log.info(line)
      const operation = operationOf(event)
      if (operation) onOperation?.(operation)
    },
  })
  if (outcome.ok && !outcome.diagnostics.some(({ severity }) => severity === 'warning')) return

  const pushed = await pushErroredState(root.setup, outcome, root.options)
  await root.stateIfReadable()
  root.logWarnings(outcome)
  if (!outcome.ok) throw await explain(root, outcome, pushed)
}

async function explain(root: Root, outcome: Outcome, pushed: 'none' | 'pushed' | 'kept'): Promise<Failure> {
  const failure = root.failure('apply-failed', 'apply', outcome)
  const cancelled = root.options.signal.aborted
  const reason = cancelled ? 'cancelled' : failure.reason
  const killed = wasKilled(outcome)
  const notes = [
    ...(killed || lockWasLeft(outcome) ? [await describeLock(root.setup, root.options.env)] : []),
    ...unrecordedChanges(outcome.events, !killed || pushed !== 'none'),
  ]
  const worded = (message: string, fix = failure.fix): Failure =>
    new Failure(reason, [message, ...notes].join(' '), {
      fix,
      detail: cancelled ? undefined : failure.detail,
    })

  if (pushed === 'kept') {
    return worded(
      `Terraform could not write its state, which is kept in ${root.setup.keepAt}.`,
      keptStateAdvice(root.setup.keepAt),
    )
  }
  if (pushed === 'pushed') {
    return worded(
      'Terraform could not write its state at first; a second push saved it.',
      'Run the apply again to finish it.',
    )
  }
  if (killed) {
    const cause = `${root.title('apply')} ${outcome.ending}, so its state may lack finished changes.`
    return worded(cause, KILLED_APPLY_FIX)
  }
  if (!cancelled) return worded(failure.message)
  return worded(
    `The apply was cancelled. Terraform saved its state${lockWasLeft(outcome) ? '' : ' and freed the lock'}.`,
  )
}
