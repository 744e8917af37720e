import type { Operation } from '../config/config.js'
import { Failure, invalidInput, messageOf } from '../core/failure.js'
import { findMerged, type PullRequest } from '../github/pull-request.js'
import { readCommentRequest } from './comment-request.js'
import type { Job, Trigger } from '../job/job.js'
import type { Request, Skip } from './request.js'

const AUTO: Partial<Record<string, Operation>> = {
  pull_request: 'plan',
  merge_group: 'plan',
  push: 'apply',
  workflow_dispatch: 'apply',
  schedule: 'drift',
}

/** Needs no checkout and no cloud credentials, so that it can run before either exists. */
export async function readRequest(job: Job): Promise<Request | Skip> {
  const { comment } = job.trigger
  const request = await (comment ? readCommentRequest(job, comment) : readEventRequest(job))
  if ('skip' in request || request.command === 'plan' || !job.config.terraform.destroy) return request
  throw invalidInput(
    'destroy',
    `only the plan command accepts it, and this run's command is ${request.command}.`,
    'To destroy, run "plan" with "destroy: true", then "destroy" with the plan-id that it prints.',
  )
}

async function readEventRequest(job: Job): Promise<Request | Skip> {
  const { config, trigger } = job
  const { name, pull } = trigger
  const command = config.command === 'auto' ? AUTO[name] : config.command
  if (command === undefined) {
    const events = [...Object.keys(AUTO), 'issue_comment'].join(', ')
    throw invalidInput(
      'command',
      `auto has no meaning for a "${name}" event.`,
      `Name a command, or use: ${events}.`,
    )
  }
  if (isMergeQueue(trigger) && command !== 'gate' && command !== 'drift') {
    if (command !== 'plan' && command !== 'apply') return { skip: `A merge queue's run does not ${command}.` }
    return { command: 'plan', ref: trigger.commit }
  }
  if (!pull) {
    const followsMerge = name === 'push' && (command === 'apply' || command === 'gate')
    return { command, ref: trigger.commit, pull: followsMerge ? await tryFindMerged(job) : undefined }
  }

  // A fork's pull_request run has no secrets. Any other event would run its code with them.
  if (pull.fromFork && name !== 'pull_request')
    throw new Failure('not-authorized', `A "${name}" event never runs a pull request from a fork.`)
  const isMoot = command === 'plan' || (command === 'apply' && pull.mergedAt === undefined)
  if (!pull.open && isMoot) return { skip: `Pull request #${pull.number} is closed.` }
  return { command, ref: pull.mergedAt ? trigger.commit : pull.head, pull }
}

/** The queue tests a commit that may never be merged. It also pushes that commit to a branch of its own. */
export function isMergeQueue({ name, branch }: Trigger): boolean {
  return name === 'merge_group' || (name === 'push' && branch?.startsWith('gh-readonly-queue/') === true)
}

/** Here it only says where to comment. An apply that needs the review looks again, and fails. */
async function tryFindMerged({ github, trigger, config, log }: Job): Promise<PullRequest | undefined> {
  if (trigger.branch === undefined || config.comment === 'off') return undefined
  try {
    return await findMerged(github, trigger.commit, trigger.branch)
  } catch (error) {
    log.warning(messageOf(error))
    return undefined
  }
}
