import { Failure } from '../../core/failure.js'
import { isObject, tryParseJson } from '../../core/json.js'
import { listSome } from '../../core/words.js'
import type { PlanJson, ResourceChangeJson } from './plan-json.js'

/** The lists of actions that a summary can describe, by the mode of the resource. */
const KNOWN_ACTIONS: Readonly<Record<string, RegExp>> = {
  managed: /^(no-op|create|update|delete|forget|(delete|forget),create|create,(delete|forget))$/,
  data: /^(no-op|read|delete)$/,
  ephemeral: /^(no-op|open|read)$/,
}

/** Reads `show -json PLAN`. An empty or cut reply must not pass for a plan that changes nothing. */
export function parsePlanJson(text: string, command: string): PlanJson {
  const json = tryParseJson(text)
  if (!isObject(json) || typeof json.format_version !== 'string' || !isObject(json.planned_values)) {
    throw new Failure(
      'plan-failed',
      `${command} printed ${text.trim() === '' ? 'nothing' : 'something other than a whole plan'}.`,
      { fix: 'Check that the disk is not full, and that no wrapper around the binary changes its output.' },
    )
  }
  if (/^[01]\./.test(json.format_version)) return json
  throw unsupported(`The plan is in format ${json.format_version}, which this action cannot read.`)
}

/** Refuses a plan that would do more, or less, than its summary and its id would say. */
export function checkPlanJson(plan: PlanJson): void {
  if (plan.errored) throw new Failure('plan-failed', 'Terraform marked the plan as failed.')

  // `complete` is false for any targeted plan too, so it is the deferred changes that count.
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
