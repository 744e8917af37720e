import type { Operation } from '../config/config.js'
import { readPullRequest, type PullRequest } from '../github/pull-request.js'
import { replyKey } from '../github/review-record.js'
import type { Job, TriggerComment } from '../job/job.js'
import { applyRequiresHolds, checkApplyRequires } from './checks/apply-requires.js'
import { meansThisStack } from './checks/one-stack.js'
import { checkWritePermission } from './checks/write-permission.js'
import { parseCommentCommand, sameLabel, type CommentCommand } from './comment-command.js'
import { answerHelp, answerMistake, answerOtherLabel, withdrawReply } from './comment-reply.js'
import { enforceRule, eventKind, hasCheck } from './find-rule.js'
import type { Request, Skip } from './request.js'
import { READ_ONLY_COMMANDS, type Check } from './rules.js'

/** A check throws to refuse the request, and may return another commit to run. */
type RunCheck = (job: Job, pull: PullRequest) => Promise<Pick<Request, 'ref'> | undefined>

/** The code of each check. One that is null runs at another moment, which its comment names. */
const CHECKS: Record<Check, RunCheck | null> = {
  // Before the others, since a comment for another stack gets no reply from this one.
  'one-stack': null,
  'apply-requires': async ({ github, config }, pull) => {
    await checkApplyRequires(github, pull, config.applyRequires)
    return undefined
  },
  'apply-requires-or-default-branch': async (job, pull) =>
    (await applyRequiresHolds(job, pull)) ? undefined : { ref: job.trigger.commit },
  // In checks/checkout.ts, once the workflow has a checkout.
  'exact-checkout': null,
  'any-checkout': null,
}

/** Decides whether a comment is a command for this stack, and whether it may run. */
export async function readCommentRequest(job: Job, written: TriggerComment): Promise<Request | Skip> {
  const { config, github, reporter, trigger } = job
  const { pullNumber } = written
  if (pullNumber === undefined) return { skip: 'The comment is not on a pull request.' }
  const comment = { ...written, pullNumber }
  if (!comment.isNew) return { skip: 'Only a new comment can be a command.' }
  if (comment.byBot) return { skip: 'Comments by bots are ignored.' }
  const asked = parseCommentCommand(comment.body, config.stack.label)
  if (!asked) return answerMistake(job, comment)
  if (asked.label !== undefined && !sameLabel(asked.label, config.stack.label))
    return answerOtherLabel(job, comment, asked)
  const command = commandFor(job, asked)
  if (command === undefined) return { skip: `The comment does not ask for ${config.command}.` }

  // Until the command is accepted, the run reports in a reply, and leaves the stack's comment alone.
  // These first refusals are the same for every stack, so all of them share one reply.
  reporter.setDestination({ comment: { pullNumber, key: replyKey(comment.id) } })
  await checkWritePermission(job, comment)
  if (asked.label !== undefined && config.comment !== 'off') await withdrawReply(job, comment)
  if (command === 'help') {
    reporter.setDestination({})
    return answerHelp(job, comment, asked)
  }

  const pull = await readPullRequest(github, pullNumber)
  const rule = enforceRule(eventKind(trigger, pull), command, trigger, pull)
  if ('skip' in rule) return rule
  if (hasCheck(rule, 'one-stack') && !(await meansThisStack(job, pull, asked)))
    return { skip: 'The only stack on this pull request is another one.' }
  const context = `Terraform Health Gate / ${command} ${config.stack.label}`
  const ownReply = { pullNumber, key: `${config.stack.key}-${comment.id}` }
  reporter.setDestination({ comment: ownReply, status: { commit: pull.head, context } })
  let request: Request = { command: rule.instead ?? command, ref: rule.ref, pull, id: asked.id }
  for (const name of rule.checks ?? []) request = { ...request, ...(await CHECKS[name]?.(job, pull)) }
  return request
}

/** What this step runs for the comment, given its `command` input; undefined if nothing. */
function commandFor({ config, trigger }: Job, { verb }: CommentCommand): Operation | 'help' | undefined {
  const given = config.command
  if (given === 'auto') return verb
  // An open pull request allows the most, so what its row refuses is refused before any call to GitHub.
  enforceRule('comment on an open pull request', given, trigger)
  if (given === verb || verb === 'help') return verb
  return READ_ONLY_COMMANDS.includes(given) ? given : undefined
}
