import type { Operation } from '../config/config.js'
import { Failure, invalidInput } from '../core/failure.js'
import { listSome } from '../core/words.js'
import { checkApplyRules } from './apply-rules.js'
import { parseCommentCommand, sameLabel, type CommentCommand } from './comment-command.js'
import { Comments } from '../github/comments.js'
import { react } from '../github/feedback.js'
import { readPullRequest, type PullRequest } from '../github/pull-request.js'
import { canWrite } from '../github/repository.js'
import { replyKey } from '../github/review-record.js'
import { answerHelp, answerMistake, answerOtherLabel, withdrawReply } from './comment-reply.js'
import type { Job, TriggerComment } from '../job/job.js'
import type { Request, Skip } from './request.js'

/** These change nothing: they need no label, and a step may run them whichever command the comment gives. */
const READ_ONLY: readonly Operation[] = ['plan', 'gate', 'drift']

/** These run the pull request's own code, which a merge has replaced. */
const NEED_OPEN_PULL: readonly Operation[] = ['plan', 'apply']

/** Decides whether a comment is a command for this stack, and whether it may run. */
export async function readCommentRequest(job: Job, written: TriggerComment): Promise<Request | Skip> {
  const { config, github, reporter } = job
  const { pullNumber } = written
  if (pullNumber === undefined) return { skip: 'The comment is not on a pull request.' }
  const comment = { ...written, pullNumber }
  if (!comment.isNew) return { skip: 'Only a new comment can be a command.' }
  if (comment.byBot) return { skip: 'Comments by bots are ignored.' }
  const asked = parseCommentCommand(comment.body, config.stack.label)
  if (!asked) return answerMistake(job, comment)
  if (asked.label !== undefined && !sameLabel(asked.label, config.stack.label))
    return answerOtherLabel(job, comment, asked)
  const command = commandFor(asked, config.command)
  if (command === undefined) return { skip: `The comment does not ask for ${config.command}.` }

  // Until the command is accepted, whatever is said is a reply, and leaves the stack's comment alone.
  // These first refusals are the same for every stack, so all of them share one reply.
  reporter.setDestination({ comment: { pullNumber, key: replyKey(comment.id) } })
  await authorise(job, comment)
  if (asked.label !== undefined && config.comment !== 'off') await withdrawReply(job, comment)
  if (command === 'help') {
    reporter.setDestination({})
    return answerHelp(job, comment, asked)
  }

  const pull = await readPullRequest(github, pullNumber)
  checkState(pull, command)
  if (!READ_ONLY.includes(command) && !(await isAddressed(job, pull, asked)))
    return { skip: 'The only stack on this pull request is another one.' }
  const context = `Terraform Health Gate / ${command} ${config.stack.label}`
  const ownReply = { pullNumber, key: `${config.stack.key}-${comment.id}` }
  reporter.setDestination({ comment: ownReply, status: { commit: pull.head, context } })
  if (command === 'apply' || (command === 'rollback' && pull.open))
    await checkApplyRules(github, pull, config.applyRequires)
  const usesHead = pull.open && (command !== 'unlock' || (await rulesHold(job, pull)))
  return { command, ref: usesHead ? pull.head : job.trigger.commit, pull, id: asked.id }
}

/** An unlock runs `init` with the deploy identity, so it may run the head only where an apply could. */
async function rulesHold({ github, config, log }: Job, pull: PullRequest): Promise<boolean> {
  try {
    await checkApplyRules(github, pull, config.applyRequires)
    return true
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    log.info(`${error.message} The unlock therefore uses the default branch's code.`)
    return false
  }
}

function commandFor({ verb }: CommentCommand, given: Operation | 'auto'): Operation | 'help' | undefined {
  if (given === 'destroy') throw invalidInput('command', 'destroy cannot be started by a comment.')
  if (given === 'auto' || given === verb || verb === 'help') return verb
  return READ_ONLY.includes(given) ? given : undefined
}

async function authorise({ github, reporter }: Job, { id, author }: TriggerComment): Promise<void> {
  const allowed = await canWrite(github, author)
  await reporter.attempt(react(github, id, allowed ? 'eyes' : '-1'))
  if (!allowed)
    throw new Failure('not-authorized', `${author} needs write permission to run /terraform commands.`)
}

function checkState({ number, fromFork, open, mergedAt }: PullRequest, command: Operation): void {
  if (fromFork) {
    throw new Failure(
      'not-authorized',
      `Pull request #${number} comes from a fork, and commands never run one.`,
      {
        fix: 'Review its code, then push it to a branch of this repository.',
      },
    )
  }
  if (!open && mergedAt === undefined)
    throw new Failure('invalid-input', `Pull request #${number} was closed without being merged.`)
  if (!open && NEED_OPEN_PULL.includes(command)) {
    throw new Failure(
      'invalid-input',
      `Pull request #${number} is merged, so it is too late to ${command} it.`,
      {
        fix: 'Open a new pull request, or run the workflow on the default branch.',
      },
    )
  }
}

/** Whether a command that changes something can only mean this stack. Throws if it could mean several. */
async function isAddressed(
  { config, github }: Job,
  pull: PullRequest,
  asked: CommentCommand,
): Promise<boolean> {
  const stacks = await new Comments(github, pull.number).records()
  const isOwn = (label = ''): boolean => sameLabel(label, config.stack.label)
  if (stacks.filter(({ label, plan }) => isOwn(label) && plan?.commit === pull.head).length > 1)
    throw invalidInput(
      'label',
      `several stacks are called ${config.stack.label}.`,
      'Give each its own label.',
    )
  if (asked.label !== undefined) return true

  const labels = [...new Set(stacks.flatMap(({ label }) => label ?? []))]
  if (labels.length <= 1) return labels.every(isOwn)
  throw new Failure('invalid-input', `This pull request has several stacks: ${listSome(labels, 10)}.`, {
    fix: `Name the one you mean, as in "/terraform ${asked.verb} ${config.stack.label}".`,
  })
}
