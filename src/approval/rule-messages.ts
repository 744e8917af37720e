// The messages of the rules in rules.ts that refuse or skip a command.
import type { Operation } from '../config/config.js'
import { Failure, invalidInput } from '../core/failure.js'

/** What a message may name. */
export interface Asked {
  event: string
  command: Operation
  /** The pull request, as in "#12"; empty if the event has none. */
  pull: string
}

export function isClosed({ pull }: Asked): string {
  return `Pull request ${pull} is closed.`
}

export function inMergeQueue({ command }: Asked): string {
  return `A merge queue's run does not ${command}.`
}

export function forkEvent({ event }: Asked): Failure {
  return new Failure('not-authorized', `A "${event}" event never runs a pull request from a fork.`)
}

export function forkComment({ pull }: Asked): Failure {
  return new Failure(
    'not-authorized',
    `Pull request ${pull} comes from a fork, and commands never run one.`,
    {
      fix: 'Review its code, then push it to a branch of this repository.',
    },
  )
}

export function closedUnmerged({ pull }: Asked): Failure {
  return new Failure('invalid-input', `Pull request ${pull} was closed without being merged.`)
}

export function alreadyMerged({ pull, command }: Asked): Failure {
  return new Failure('invalid-input', `Pull request ${pull} is merged, so it is too late to ${command} it.`, {
    fix: 'Open a new pull request, or run the workflow on the default branch.',
  })
}

export function destroyByComment(): Failure {
  return invalidInput('command', 'destroy cannot be started by a comment.')
}
