import fs from 'node:fs'
import { Failure } from '../../core/failure.js'
import { EMPTY_STATE, type State } from '../../core/state.js'
import { commandFailure } from '../command-messages.js'
import { TRUNCATED_OUTPUT_FIX } from '../process/run-terraform.js'
import type { TerraformCli } from '../terraform-cli.js'
import { parseState, UnreadableState } from './parse.js'

export async function pullState(cli: TerraformCli): Promise<State> {
  // Try `state pull` first. It is much cheaper than `show -json`, which starts every provider.
  const pulled = await statePrintedBy(cli, 'state pull', [])
  if (pulled !== undefined) return pulled
  // `state pull` prints nothing both when there is no state and when it could not print. `show` says which.
  const shown = await statePrintedBy(cli, 'show', ['-json'])
  if (shown !== undefined) return shown
  throw new Failure('init-failed', `${cli.title('state pull')} and show -json printed nothing.`, {
    fix: TRUNCATED_OUTPUT_FIX,
  })
}

/**
 * Reads the state before an error is shown, to register the secrets that the error may quote. A state that
 * Terraform could not write is read in place of the backend's. If the read fails, the result is an empty
 * state, because the error that is about to be shown matters more.
 */
export async function stateIfReadable(cli: TerraformCli): Promise<State> {
  const { erroredStateFile } = cli.setup
  try {
    return fs.existsSync(erroredStateFile)
      ? parseState(fs.readFileSync(erroredStateFile, 'utf8'), cli.secrets.add)
      : await pullState(cli)
  } catch {
    return EMPTY_STATE
  }
}

/** Returns undefined when the command printed nothing. */
async function statePrintedBy(
  cli: TerraformCli,
  command: string,
  flags: readonly string[],
): Promise<State | undefined> {
  const args = [...command.split(' '), ...flags, '-no-color', ...cli.setup.variableArguments]
  const result = await cli.run(args, { returnsData: true })
  if (!result.ok) throw commandFailure(cli, 'init-failed', command, result)
  const text = result.data.trim()
  if (text === '') return undefined
  try {
    return parseState(text, cli.secrets.add)
  } catch (error) {
    if (!(error instanceof UnreadableState)) throw error
    throw new Failure('init-failed', `What ${cli.title(command)} printed ${error.problem}.`, {
      fix: TRUNCATED_OUTPUT_FIX,
    })
  }
}
