// Rewords the backend errors whose own text does not tell the user what to change.
import { Failure } from '../../core/failure.js'
import type { CommandResult } from './run-terraform.js'

/** The `remote` backend prints this error, and so does a `cloud` block before Terraform 1.6. */
const PLAN_NOT_SAVED = 'Saving a generated plan is currently not supported'
const S3_WRITE_DENIED = /failed to upload state[^]*AccessDenied/

/**
 * For a known backend error, returns a failure that names the cause and the fix. Otherwise returns `failure`.
 */
export function explainBackendError(
  failure: Failure,
  { diagnostics, otherOutput }: Pick<CommandResult, 'diagnostics' | 'otherOutput'>,
  { command, workspace }: { command: string; workspace: string },
): Failure {
  const withMessage = (message: string, fix: string): Failure =>
    new Failure(failure.reason, message, { fix, detail: failure.detail })
  if (diagnostics.some(({ summary }) => summary.startsWith(PLAN_NOT_SAVED))) {
    return withMessage(
      'The workspace uses remote execution on HCP Terraform or Terraform Enterprise, which refuses to save a plan (-out).',
      'Set the workspace’s execution mode to Local, and give this job the variables and cloud credentials that the workspace holds. The state stays where it is.',
    )
  }
  // Outside an apply, the S3 backend writes a state only to create a workspace.
  const text = [otherOutput, ...diagnostics.flatMap(({ summary, detail }) => [summary, detail])].join(' ')
  if (command !== 'apply' && workspace !== 'default' && S3_WRITE_DENIED.test(text.replace(/\s+/g, ' '))) {
    return withMessage(
      `The workspace ${workspace} does not exist, and this identity may not write its first state to S3.`,
      `Run \`terraform workspace new ${workspace}\` once with an identity that may write the state. Do not let the plan role write states.`,
    )
  }
  return failure
}
