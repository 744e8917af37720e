import { Failure } from '../core/failure.js'
import type { Fingerprint } from '../core/plan.js'
import { listSome, shortCommit } from '../core/words.js'
import type { PostedPlan } from '../github/review-record.js'
import { planChanged, PlanChanged } from './plan-changed.js'
import { comparePlans } from './plan-comparison.js'

/**
 * Why a plan may be applied. `review` means by the posted plan, which must be marked as used before the
 * apply.
 */
export type Approval = 'review' | 'other'

/** The comment or merge that is to approve a plan. */
export interface ApprovalEvent {
  name: string
  /** When it happened, by GitHub's clock. */
  at: string
  /** The pull request's head. */
  head: string
}

/** Why the posted plan does not approve this one; undefined if it does. */
export function judgeReview(
  posted: PostedPlan | undefined,
  plan: Fingerprint,
  { name, at, head }: ApprovalEvent,
): Failure | undefined {
  if (!posted) return notReviewed(`No plan was posted for this stack before the ${name}.`)
  if (posted.commit !== head) {
    const commits = `commit ${shortCommit(posted.commit)}, and the pull request's head is ${shortCommit(head)}`
    return notReviewed(`The posted plan is for ${commits}.`)
  }
  if (posted.used) return notReviewed('The posted plan has been used: an apply already started on it.')
  // GitHub's times are whole seconds, so equal times do not prove that the plan came first.
  const cameFirst = Date.parse(posted.postedAt ?? '') < Date.parse(at)
  if (!cameFirst) return notReviewed(`The plan was posted after the ${name}.`)
  return posted.id === plan.id ? undefined : planChanged(posted, plan)
}

/**
 * Refuses an empty plan if the posted plan had changes and other variables. A comment's run takes its inputs
 * from the default branch's workflow. If the pull request changes those inputs, this run plans none of the
 * reviewed changes, and a passing gate on the old fleet would look as if they had been deployed.
 */
export function judgeEmptyPlan(
  posted: PostedPlan | undefined,
  plan: Fingerprint,
  head: string,
): Failure | undefined {
  if (posted?.commit !== head || posted.used) return undefined
  const ignored = Object.keys(posted.ignoredParts ?? {}).filter(
    (name) => posted.ignoredParts?.[name] !== (plan.ignoredParts?.[name] ?? plan.parts?.[name]),
  )
  if (ignored.length > 0 && !posted.isEmpty) {
    return new PlanChanged(
      `The reviewed plan had changes, but this run has another value of ${listSome(ignored)} and would change nothing.`,
      "Likely cause: the pull request sets that value in the workflow, and a comment's run reads the default branch's workflow.",
      { action: 'keep the value in a var-file, or apply by merging', isNeeded: true },
    )
  }
  const names = comparePlans(posted, plan)
    .map(({ part }) => part)
    .filter((part) => part !== 'plan-ignore')
  const variables = names.filter((name) => name.startsWith('var.'))
  return variables.length > 0 && names.length > variables.length ? planChanged(posted, plan) : undefined
}

export function notReviewed(message: string): Failure {
  return new Failure('not-reviewed', message)
}
