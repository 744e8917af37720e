// Which commands accept variables depends on the tool and its release, so each command is first tried with
// them. That is safe: the binary rejects them while it parses its arguments, before it changes anything.
import type { Environment } from '../../core/environment.js'
import type { TerraformProcessRecord } from '../session.js'
import { cliArgsFor } from './cli-args.js'
import { runTerraform, type CommandResult, type RunOptions, type ProcessSetup } from './run-terraform.js'

const UNKNOWN_FLAG = /flag provided but not defined: -var(-file)?\s/
const SAVED_PLAN_REFUSAL = "Can't set variables when applying a saved plan"

/** The commands that have rejected variables, for each binary and working directory. */
const commandsWithoutVariables = new WeakMap<ProcessSetup, Set<string>>()

/** Runs a command. If the binary rejects its variables, runs it again without them. */
export async function runWithVariableFallback(
  setup: ProcessSetup & Pick<TerraformProcessRecord, 'variableArguments'>,
  jobEnv: Environment,
  args: readonly string[],
  options: RunOptions = {},
): Promise<CommandResult> {
  const [command = ''] = args
  const commands = commandsWithoutVariables.get(setup) ?? new Set()
  if (!commands.has(command)) {
    const result = await runTerraform(setup, jobEnv, args, options)
    // Never retry a plan: without its variables it would plan something else.
    if (command === 'plan' || !refusedVariables(result) || options.signal?.aborted) return result
    commandsWithoutVariables.set(setup, commands.add(command))
  }
  const rest = args.filter((argument) => !setup.variableArguments.includes(argument))
  return runTerraform(setup, { ...jobEnv, ...cliArgsFor(jobEnv, command, false) }, rest, options)
}

function refusedVariables({ ok, otherOutput, diagnostics, events }: CommandResult): boolean {
  if (ok || events.some(({ type }) => type === 'apply_start')) return false
  return UNKNOWN_FLAG.test(otherOutput) || diagnostics.some(({ summary }) => summary === SAVED_PLAN_REFUSAL)
}
