// Failures of a backend whose own wording does not say what to change.
import { Failure } from '../../core/failure.js'
import type { Outcome } from './cli.js'

/** From the `remote` backend, and from a `cloud` block before Terraform 1.6. */
const PLAN_NOT_SAVED = 'Saving a generated plan is currently not supported'
const S3_WRITE_DENIED = /failed to upload state[^]*AccessDenied/

/** The failure in words that name its cause and remedy, or as it is if the cause is another. */
export function explainBackendRefusal(
  failure: Failure,
  { diagnostics, otherOutput }: Pick<Outcome, 'diagnostics' | 'otherOutput'>,
  { command, workspace }: { command: string; workspace: string },
): Failure {
  const worded = (message: string, fix: string): Failure =>
    new Failure(failure.reason, message, { fix, detail: failure.detail })
  if (diagnostics.some(({ summary }) => summary.startsWith(PLAN_NOT_SAVED))) {
    return worded(
      'The workspace uses remote execution on HCP Terraform or Terraform Enterprise, which refuses to save a plan (-out).',
      'Set the workspace’s execution mode to Local, and give this job the variables and cloud credentials that the workspace holds. The state stays where it is.',
    )
  }
  // Outside an apply, the S3 backend writes a state only to create a workspace.
  const text = [otherOutput, ...diagnostics.flatMap(({ summary, detail }) => [summary, detail])].join(' ')
  if (command !== 'apply' && workspace !== 'default' && S3_WRITE_DENIED.test(text.replace(/\s+/g, ' '))) {
    return worded(
      `The workspace ${workspace} does not exist, and this identity may not write its first state to S3.`,
      `Run \`terraform workspace new ${workspace}\` once with an identity that may write the state. Do not let the plan role write states.`,
    )
  }
  return failure
}
