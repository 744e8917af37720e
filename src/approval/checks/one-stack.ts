import { Failure, invalidInput } from '../../core/failure.js'
import { listSome } from '../../core/words.js'
import { Comments } from '../../github/comments.js'
import type { PullRequest } from '../../github/pull-request.js'
import type { Job } from '../../job/job.js'
import { sameLabel, type CommentCommand } from '../comment-command.js'

/** Whether the comment means this stack. Throws if it could mean several. */
export async function meansThisStack(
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
