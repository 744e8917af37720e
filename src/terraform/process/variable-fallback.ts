// Which commands take variables depends on the tool and its release, so the binary is left to say.
// It refuses them while it reads its arguments, before it has changed anything.
import type { Environment } from '../../core/environment.js'
import type { RescueRecord } from '../session.js'
import { cliArgsFor } from './cli-args.js'
import { runTerraform, type Outcome, type RunOptions, type ProcessSetup } from './cli.js'

const UNKNOWN_FLAG = /flag provided but not defined: -var(-file)?\s/
const SAVED_PLAN_REFUSAL = "Can't set variables when applying a saved plan"

/** For each site, the commands that have refused variables there. */
const refusals = new WeakMap<ProcessSetup, Set<string>>()

/** Runs a command, and runs it again without its variables if this release does not take them there. */
export async function runWithVariableFallback(
  setup: ProcessSetup & Pick<RescueRecord, 'earlyArguments'>,
  job: Environment,
  args: readonly string[],
  options: RunOptions = {},
): Promise<Outcome> {
  const [command = ''] = args
  const refusing = refusals.get(setup) ?? new Set()
  if (!refusing.has(command)) {
    const outcome = await runTerraform(setup, job, args, options)
    // A plan without its variables would be another plan.
    if (command === 'plan' || !refusedVariables(outcome) || options.signal?.aborted) return outcome
    refusals.set(setup, refusing.add(command))
  }
  const rest = args.filter((argument) => !setup.earlyArguments.includes(argument))
  return runTerraform(setup, { ...job, ...cliArgsFor(job, command, false) }, rest, options)
}

function refusedVariables({ ok, otherOutput, diagnostics, events }: Outcome): boolean {
  if (ok || events.some(({ type }) => type === 'apply_start')) return false
  return UNKNOWN_FLAG.test(otherOutput) || diagnostics.some(({ summary }) => summary === SAVED_PLAN_REFUSAL)
}
