import { Failure } from '../../core/failure.js'
import { isObject, tryParseJson } from '../../core/json.js'
import { listSome } from '../../core/words.js'
import { TRUNCATED_OUTPUT_FIX } from '../process/run-terraform.js'
import type { PlanJson, ResourceChangeJson } from './plan-json.js'

/** The lists of actions that a summary can describe, by the mode of the resource. */
const KNOWN_ACTIONS: Readonly<Record<string, RegExp>> = {
  managed: /^(no-op|create|update|delete|forget|(delete|forget),create|create,(delete|forget))$/,
  data: /^(no-op|read|delete)$/,
  ephemeral: /^(no-op|open|read)$/,
}

/**
 * Parses the output of `show -json PLAN`. Empty or truncated output fails, so it is never taken for a plan
 * with no changes.
 */
export function parsePlanJson(text: string, command: string): PlanJson {
  const json = tryParseJson(text)
  if (!isObject(json) || typeof json.format_version !== 'string' || !isObject(json.planned_values)) {
    throw new Failure(
      'plan-failed',
      `${command} printed ${text.trim() === '' ? 'nothing' : 'something other than a whole plan'}.`,
      { fix: TRUNCATED_OUTPUT_FIX },
    )
  }
  if (/^[01]\./.test(json.format_version)) return json
  throw unsupported(`The plan is in format ${json.format_version}, which this action cannot read.`)
}

/**
 * Refuses a plan that its summary and its id could not describe fully: one that failed, defers changes, has
 * an unknown action or lacks its prior state.
 */
export function checkPlanJson(plan: PlanJson): void {
  if (plan.errored) throw new Failure('plan-failed', 'Terraform marked the plan as failed.')

  // Check the deferred changes and not the plan's `complete` field, which is also false for every targeted
  // plan.
  const deferred = [
    ...(plan.deferred_changes ?? []).map((item) => item.resource_change?.address),
    ...(plan.deferred_action_invocations ?? []).map((item) => item.action_invocation?.address),
  ].map((address) => address ?? 'a change')
  if (deferred.length > 0) {
    throw new Failure(
      'plan-failed',
      `The plan defers ${listSome(deferred)}, so an apply would deploy only a part of the code.`,
      { fix: 'Apply what they depend on first, with target.' },
    )
  }

  const changes = plan.resource_changes ?? []
  const unknown = changes.find((resource) => !isKnown(resource))
  if (unknown) {
    throw unsupported(
      `The plan would ${unknown.change.actions.join(' and ')} ${unknown.address}, which this action cannot show for review.`,
    )
  }
  const existing = changes.find(({ mode, change }) => mode === 'managed' && isObject(change.before))
  if (existing && plan.prior_state === undefined)
    throw new Failure('plan-failed', `The plan lacks the state that holds ${existing.address}.`)
}

function isKnown({ mode, change }: ResourceChangeJson): boolean {
  return KNOWN_ACTIONS[mode]?.test(change.actions.join()) ?? false
}

function unsupported(message: string): Failure {
  return new Failure('plan-failed', message, {
    fix: 'Use a newer release of the action, or an older terraform-version.',
  })
}
