// Looks a run up in the table of rules.ts.
import type { Operation } from '../config/config.js'
import type { PullRequest } from '../github/pull-request.js'
import type { Trigger } from '../job/job.js'
import type { Request, Skip } from './request.js'
import { RULES, type Check, type EventKind, type Rule, type Run } from './rules.js'

/** @param commentedOn The pull request of a comment, which the event itself does not hold. */
export function eventKind(trigger: Trigger, commentedOn?: PullRequest): EventKind {
  const { name, branch, pull, comment } = trigger
  if (comment) {
    // A pull request that is not known gets the row that refuses everything.
    if (!commentedOn || commentedOn.fromFork) return 'comment on a fork'
    if (commentedOn.open) return 'comment on an open pull request'
    return commentedOn.mergedAt ? 'comment on a merged pull request' : 'comment on a closed pull request'
  }
  // A merge queue also pushes the commit that it tests to a branch of its own.
  if (name === 'merge_group' || (name === 'push' && branch?.startsWith('gh-readonly-queue/')))
    return 'merge queue'
  if (pull) {
    if (pull.fromFork && name !== 'pull_request') return 'fork, in an event with secrets'
    if (pull.open) return 'open pull request'
    return pull.mergedAt ? 'merged pull request' : 'closed pull request'
  }
  if (name === 'workflow_dispatch') return 'manual run'
  return name === 'push' || name === 'schedule' ? name : 'other event'
}

/** Throws if the table refuses the command. Otherwise returns the skip, or the rule with the commit to run. */
export function enforceRule(
  kind: EventKind,
  command: Operation,
  trigger: Trigger,
  pull?: PullRequest,
): (Run & { ref: string }) | Skip {
  const row = RULES[kind]
  const rule: Rule = row[command]
  const asked = { event: trigger.name, command, pull: pull ? `#${pull.number}` : '' }
  if ('refuse' in rule) throw rule.refuse(asked)
  if ('skip' in rule) return { skip: rule.skip(asked) }
  return { ...rule, ref: row.commit === 'head' && pull ? pull.head : trigger.commit }
}

/** The rule of a request that has been accepted. A rule that refuses or skips has no approval steps. */
export function ruleOf(trigger: Trigger, { command, pull }: Request): Run {
  const rule: Rule = RULES[eventKind(trigger, pull)][command]
  return 'refuse' in rule || 'skip' in rule ? {} : rule
}

export function hasCheck({ checks }: Run, check: Check): boolean {
  return checks?.includes(check) ?? false
}
