// Who may do what: one row for each kind of event, and in it one rule for each command.
//
// A rule refuses the command, skips it, or runs it. One that runs names its `checks`, which come before
// Terraform starts, and its `approval` steps, which judge the plan before it is applied.
// To add a rule, name it in this file and write its code in checks/ or approvers/.
// The compiler then asks for its entry in comment-request.ts or approve.ts.
//
// Three things hold in every row:
// - A comment counts only if it is new, and a person with write permission wrote it (comment-request.ts).
// - A plan is refused if an input or the comment names another plan id (named-plan.ts).
// - Only the plan command accepts `destroy: true` (read-request.ts).
import type { Operation } from '../config/config.js'
import type { Failure } from '../core/failure.js'
import * as because from './rule-messages.js'
import type { Asked } from './rule-messages.js'

/** The checks of a comment's pull request. The compiler accepts them only in the rows of comments. */
export type CommentCheck =
  /** The comment can mean only this stack: it has the label, or the pull request has no other stack. */
  | 'one-stack'
  /** Every rule of the `apply-requires` input holds. */
  | 'apply-requires'
  /** If a rule of `apply-requires` does not hold, the default branch's code runs instead of the head's. */
  | 'apply-requires-or-default-branch'

export type CheckoutCheck =
  /** The workflow has checked out the commit that the command is to run. */
  | 'exact-checkout'
  /** The workflow has any checkout. If its code may not run, the command checks out the right commit itself. */
  | 'any-checkout'

export type Check = CommentCheck | CheckoutCheck

/**
 * The steps are tried in order, and the first that approves or refuses decides. If none does, it is refused.
 */
export type ApprovalStep =
  /** Approves a plan with no changes. */
  | 'empty-plan'
  /** The same, but refuses a plan that lost its posted changes because this run has other variables. */
  | 'empty-plan-same-variables'
  /** Approves the plan that the `plan-id` input names. */
  | 'plan-id'
  /** Approves any plan if the `auto-approve` input is true. */
  | 'auto-approve'
  /**
   * Approves, once, the plan that was posted for the head before the comment, or whose id the comment names.
   */
  | 'comment-on-posted-plan'
  /** Approves, once, the plan that was posted for the head of a pull request before this push merged it. */
  | 'merge-of-posted-plan'
  /** Approves any plan on the default branch. A re-run is refused once that branch has newer commits. */
  | 'manual-run'
  /** Approves any plan. It is for rollbacks, whose code has been deployed before. */
  | 'comment'
  /** Refuses a re-run, because a second rollback would go one more release back. */
  | 'no-rollback-rerun'

export interface Run<Allowed extends Check = Check> {
  /** The command that runs in place of the one that was asked for. */
  instead?: Operation
  checks?: readonly Allowed[]
  approval?: readonly ApprovalStep[]
}

export type Rule<Allowed extends Check = Check> =
  Run<Allowed> | { refuse: (asked: Asked) => Failure } | { skip: (asked: Asked) => string }

const RUN: Run<never> = {}
const BY_INPUTS: readonly ApprovalStep[] = ['empty-plan', 'plan-id', 'auto-approve']
const ROLLBACK_BY_INPUTS: readonly ApprovalStep[] = ['plan-id', 'no-rollback-rerun', 'auto-approve']

/** The rules of an event that approves nothing by itself. The other rows start from these. */
const INPUTS_ONLY: Record<Operation, Rule<never>> = {
  plan: RUN,
  gate: RUN,
  drift: RUN,
  unlock: RUN,
  apply: { approval: BY_INPUTS },
  destroy: { approval: BY_INPUTS },
  rollback: { approval: ROLLBACK_BY_INPUTS },
}

/** `commit` is the code that runs: the pull request's head, or the event's own commit (GITHUB_SHA). */
type Row<Allowed extends Check> = Record<Operation, Rule<Allowed>> & { commit: 'head' | 'event' }

export type EventKind = keyof typeof ROWS
type Table = { [Kind in EventKind]: Row<Kind extends `comment ${string}` ? Check : CheckoutCheck> }

const ROWS = {
  // These three rows include forks under `pull_request`, since GitHub gives such a run no secrets.
  'open pull request': { commit: 'head', ...INPUTS_ONLY },
  'merged pull request': { commit: 'event', ...INPUTS_ONLY, plan: { skip: because.isClosed } },
  'closed pull request': {
    commit: 'head',
    ...INPUTS_ONLY,
    plan: { skip: because.isClosed },
    apply: { skip: because.isClosed },
  },
  // Any other event, such as `pull_request_target`, would run the fork's code with the secrets.
  'fork, in an event with secrets': refuseAll(because.forkEvent),

  'comment on an open pull request': {
    commit: 'head',
    plan: { checks: ['exact-checkout'] },
    gate: { checks: ['exact-checkout'] },
    drift: { checks: ['exact-checkout'] },
    // An unlock runs `init` with the deploy identity, so it may run the head only where an apply could.
    unlock: { checks: ['one-stack', 'apply-requires-or-default-branch', 'any-checkout'] },
    apply: {
      checks: ['one-stack', 'apply-requires', 'exact-checkout'],
      approval: ['empty-plan-same-variables', 'plan-id', 'auto-approve', 'comment-on-posted-plan'],
    },
    destroy: { refuse: because.destroyByComment },
    rollback: {
      checks: ['one-stack', 'apply-requires', 'exact-checkout'],
      approval: [...ROLLBACK_BY_INPUTS, 'comment'],
    },
  },
  // A comment's own commit is the newest of the default branch, which has replaced the pull request's code.
  'comment on a merged pull request': {
    commit: 'event',
    plan: { refuse: because.alreadyMerged },
    gate: { checks: ['exact-checkout'] },
    drift: { checks: ['exact-checkout'] },
    unlock: { checks: ['one-stack', 'any-checkout'] },
    apply: { refuse: because.alreadyMerged },
    destroy: { refuse: because.destroyByComment },
    rollback: { checks: ['one-stack', 'exact-checkout'], approval: [...ROLLBACK_BY_INPUTS, 'comment'] },
  },
  'comment on a closed pull request': refuseAll(because.closedUnmerged),
  'comment on a fork': refuseAll(because.forkComment),

  push: { commit: 'event', ...INPUTS_ONLY, apply: { approval: [...BY_INPUTS, 'merge-of-posted-plan'] } },
  // The queue tests a commit that may never be merged, so its runs change nothing.
  'merge queue': {
    commit: 'event',
    plan: RUN,
    gate: RUN,
    drift: RUN,
    unlock: { skip: because.inMergeQueue },
    apply: { instead: 'plan' },
    destroy: { skip: because.inMergeQueue },
    rollback: { skip: because.inMergeQueue },
  },
  'manual run': {
    commit: 'event',
    ...INPUTS_ONLY,
    apply: { approval: [...BY_INPUTS, 'manual-run'] },
    rollback: { approval: [...ROLLBACK_BY_INPUTS, 'manual-run'] },
  },
  schedule: { commit: 'event', ...INPUTS_ONLY },
  'other event': { commit: 'event', ...INPUTS_ONLY },
} satisfies Record<string, Row<Check>>

export const RULES: Table = ROWS

/** What `command: auto` means for each event. A comment names its command, and any other event is refused. */
export const AUTO_COMMANDS: Partial<Record<string, Operation>> = {
  pull_request: 'plan',
  merge_group: 'plan',
  push: 'apply',
  workflow_dispatch: 'apply',
  schedule: 'drift',
}

/** A step with one of these commands runs whichever command a comment gives, since they change nothing. */
export const READ_ONLY_COMMANDS: readonly Operation[] = ['plan', 'gate', 'drift']

function refuseAll(refuse: (asked: Asked) => Failure): Row<never> {
  const rule = { refuse }
  return {
    commit: 'event',
    plan: rule,
    gate: rule,
    drift: rule,
    unlock: rule,
    apply: rule,
    destroy: rule,
    rollback: rule,
  }
}
