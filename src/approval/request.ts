import type { Operation } from '../config/config.js'
import type { PullRequest } from '../github/pull-request.js'

/** What the event and the inputs ask for, once it is authorised. */
export interface Request {
  command: Operation
  /** The commit to check out. */
  ref: string
  /** The pull request of the event, or the one that a push merged. */
  pull?: PullRequest
  /** The plan or lock id that a comment names. */
  id?: string
}

export interface Skip {
  skip: string
}
