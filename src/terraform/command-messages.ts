// Turns the errors and warnings of a Terraform command into what the user reads.
import path from 'node:path'
import { portablePath } from '../config/terraform-settings.js'
import type { Failure, FailureReason } from '../core/failure.js'
import { explainBackendError } from './process/backend-errors.js'
import {
  failureFromDiagnostics,
  summaryWithLocation,
  quote,
  type QuoteContext,
} from './process/diagnostics.js'
import type { CommandResult } from './process/run-terraform.js'
import { currentWorkspace } from './state/location.js'
import type { TerraformCli } from './terraform-cli.js'

export function commandFailure(
  cli: TerraformCli,
  reason: FailureReason,
  command: string,
  result: CommandResult,
): Failure {
  if (cli.options.signal.aborted && command !== 'apply') return cli.cancelledAt(command)
  const failure = failureFromDiagnostics(reason, cli.title(command), result, quoteContextOf(cli))
  return explainBackendError(failure, result, { command, workspace: currentWorkspace(cli) })
}

/**
 * Logs Terraform's warnings. Only undeclared variables and failed checks become annotations: a step shows
 * ten at most, and deprecations and the like would use them up.
 */
export function logWarnings(cli: TerraformCli, { diagnostics }: CommandResult): void {
  const { log } = cli.options
  const context = quoteContextOf(cli)
  for (const diagnostic of diagnostics.filter(({ severity }) => severity === 'warning')) {
    if (/undeclared variable|^Check block/.test(diagnostic.summary)) {
      const firstLine = cli.work.inputFiles.rename(diagnostic.detail?.split('\n')[0] ?? '')
      log.warning(`${summaryWithLocation(diagnostic, context)}: ${firstLine}`)
    } else log.info(quote(diagnostic, context))
  }
}

function quoteContextOf({ work, options, baseDirectory }: TerraformCli): QuoteContext {
  return {
    inputFiles: work.inputFiles,
    secretNames: work.variables.secretNames,
    pathOf: (file) =>
      file.startsWith('<') ? file : portablePath(baseDirectory, path.resolve(work.directory, file)),
    redact: (text) => options.redactor.redact(text),
  }
}
