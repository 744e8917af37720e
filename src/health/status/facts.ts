// What the judges and the history know of one target in one round. rules.ts turns it into a status.
import type { Counts, Judgement } from '../judge/judgement.js'
import type { Target } from '../verdict.js'
import type { Problem } from '../view.js'
import type { ReadError } from '../watcher.js'

export type TargetFacts = ReadFacts | UnreadFacts

export interface ReadFacts extends Judgement {
  readError?: undefined
  /** Every problem to report, whether or not it can fail the gate. */
  problems: readonly Problem[]
  /** The problems that fail the gate if they last. */
  failures: readonly TimedFailure[]
  /** Why the health of a ready target is unproven, when one of its problems says so. */
  missingProof?: string
  /** See TargetVerdict.outageMs. */
  outageMs?: number
}

export interface TimedFailure {
  message: string
  /** False for a heuristic, which fails the gate only with `fail-fast`. */
  certain: boolean
  /** Whether the problem has lasted longer than its grace periods. */
  overdue: boolean
}

export interface UnreadFacts {
  target: Target
  /** The counts of the last round that read the target. */
  counts: Counts
  readError: ReadError
  /** Whether access has been denied, or the target has been missing, for longer than a grace period. */
  overdue: boolean
}

/** The targets that share instances with one target. */
export interface LinkedFacts {
  /** The groups behind a load balancer. */
  groups: readonly TargetFacts[]
  /** The load balancers in front of a group. */
  balancers: readonly TargetFacts[]
}
