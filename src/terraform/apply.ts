import fs from 'node:fs'
import { Failure } from '../core/failure.js'
import { commandFailure, logWarnings } from './command-messages.js'
import { stateIfReadable } from './state/pull.js'
import { keptStateAdvice, lockWasLeft, pushErroredState } from './state/errored-state.js'
import { KILLED_APPLY_FIX, unrecordedChanges, wasKilled } from './process/killed.js'
import { describeLock } from './state/lock.js'
import type { CommandResult } from './process/run-terraform.js'
import { operationOf } from './process/events.js'
import type { TerraformCli } from './terraform-cli.js'
import type { ResourceOperation, SavedPlan } from './session.js'

/**
 * Refuses to apply while an earlier apply's state is still waiting to be pushed. The backend's state lacks
 * that apply's resources, so they would be created twice.
 */
export function refuseUnpushedState({ setup }: TerraformCli): void {
  if (!fs.existsSync(setup.erroredStateFile)) return
  throw new Failure(
    'apply-failed',
    `${setup.erroredStateFile} holds a state that an earlier apply could not write.`,
    {
      fix: 'Run `terraform state push` on it, or delete it if that has been done.',
    },
  )
}

export async function applyPlan(
  cli: TerraformCli,
  plan: SavedPlan,
  onOperation?: (operation: ResourceOperation) => void,
): Promise<void> {
  const { log } = cli.options
  const result = await cli.runLocking('apply', [...variablesForApply(cli), plan.file], {
    onLogLine: (line, event) => {
      log.info(line)
      const operation = operationOf(event)
      if (operation) onOperation?.(operation)
    },
  })
  if (result.ok && !result.diagnostics.some(({ severity }) => severity === 'warning')) return

  const pushed = await pushErroredState(cli.setup, result, cli.options)
  await stateIfReadable(cli)
  logWarnings(cli, result)
  if (!result.ok) throw await applyFailure(cli, result, pushed)
}

/**
 * The `-var-file` arguments that the apply of a saved plan needs. A plan file does not store ephemeral
 * variables, so a root that has one, or may have one, gets its variables again. OpenTofu always gets them: it
 * needs them to decrypt the plan, and compares them with the planned ones.
 */
function variablesForApply({ options, work }: TerraformCli): string[] {
  const { hasEphemeral, allFilesParsed } = work.declarations
  return options.settings.tool === 'tofu' || hasEphemeral || !allFilesParsed ? work.variableArguments : []
}

/** The failure of an apply, with what happened to the state, the lock and the unfinished resources. */
async function applyFailure(
  cli: TerraformCli,
  result: CommandResult,
  pushed: 'none' | 'pushed' | 'kept',
): Promise<Failure> {
  const failure = commandFailure(cli, 'apply-failed', 'apply', result)
  const cancelled = cli.options.signal.aborted
  const reason = cancelled ? 'cancelled' : failure.reason
  const killed = wasKilled(result)
  const notes = [
    ...(killed || lockWasLeft(result) ? [await describeLock(cli.setup, cli.options.env)] : []),
    ...unrecordedChanges(result.events, !killed || pushed !== 'none'),
  ]
  const withMessage = (message: string, fix = failure.fix): Failure =>
    new Failure(reason, [message, ...notes].join(' '), {
      fix,
      detail: cancelled ? undefined : failure.detail,
    })

  if (pushed === 'kept') {
    return withMessage(
      `Terraform could not write its state, which is kept in ${cli.setup.erroredStateFile}.`,
      keptStateAdvice(cli.setup.erroredStateFile),
    )
  }
  if (pushed === 'pushed') {
    return withMessage(
      'Terraform could not write its state at first; a second push saved it.',
      'Run the apply again to finish it.',
    )
  }
  if (killed) {
    const cause = `${cli.title('apply')} ${result.exitDescription}, so its state may lack finished changes.`
    return withMessage(cause, KILLED_APPLY_FIX)
  }
  if (!cancelled) return withMessage(failure.message)
  return withMessage(
    `The apply was cancelled. Terraform saved its state${lockWasLeft(result) ? '' : ' and freed the lock'}.`,
  )
}
