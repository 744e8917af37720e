import { Failure } from '../core/failure.js'
import type { PlanSummary } from '../core/plan.js'
import type { Redactor } from '../core/redactor.js'
import { listSome, shortCommit } from '../core/words.js'
import type { PostedPlan } from '../github/review-record.js'

export type Fingerprint = Pick<PlanSummary, 'id' | 'parts'>

/** The comment or merge that is to approve a plan. */
export interface Occasion {
  name: string
  /** GitHub's time of it. */
  at: string
  /** The pull request's head. */
  head: string
}

/** Why the posted plan does not approve this one; undefined if it does. */
export function judgeReview(
  posted: PostedPlan | undefined,
  plan: Fingerprint,
  { name, at, head }: Occasion,
): Failure | undefined {
  if (!posted) return notReviewed(`No plan was posted for this stack before the ${name}.`)
  if (posted.commit !== head) {
    const commits = `commit ${shortCommit(posted.commit)}, and the pull request's head is ${shortCommit(head)}`
    return notReviewed(`The posted plan is for ${commits}.`)
  }
  if (posted.used) return notReviewed('The posted plan has been used: an apply already started on it.')
  // Times have whole seconds, and a tie proves nothing.
  const cameFirst = Date.parse(posted.postedAt ?? '') < Date.parse(at)
  if (!cameFirst) return notReviewed(`The plan was posted after the ${name}.`)
  return posted.id === plan.id ? undefined : planChanged(differences(posted, plan))
}

/**
 * A comment's run takes its inputs from the default branch's workflow. Where the pull request changes them,
 * the reviewed changes vanish from the plan, and gating the old fleet would pass for deploying them.
 */
export function judgeEmptied(
  posted: PostedPlan | undefined,
  plan: Fingerprint,
  head: string,
): Failure | undefined {
  if (posted?.commit !== head || posted.used) return undefined
  const names = differences(posted, plan)
  const variables = names.filter((name) => name.startsWith('var.'))
  return variables.length > 0 && names.length > variables.length ? planChanged(names) : undefined
}

function planChanged(names: readonly string[]): Failure {
  const where = names.length > 0 ? ` in ${listSome(names, 10)}` : ''
  return new Failure('plan-changed', `The plan differs from the reviewed one${where}.`)
}

export function notReviewed(message: string): Failure {
  return new Failure('not-reviewed', message)
}

/** The record is encoded, so the names in it are redacted beforehand. */
export function recordable({ id, parts }: Fingerprint, redactor: Redactor): Fingerprint {
  const entries = Object.entries(parts).map(([name, hash]) => [redactor.redact(name), hash] as const)
  return { id, parts: Object.fromEntries(entries) }
}

function differences({ parts: before }: PostedPlan, { parts: after }: Fingerprint): string[] {
  if (!before) return []
  return Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name])
}
