import type { ApplyRule } from '../../config/config.js'
import { Failure } from '../../core/failure.js'
import { plural, shortCommit } from '../../core/words.js'
import type { GitHub } from '../../github/client.js'
import type { PullRequest } from '../../github/pull-request.js'
import { countBehind, readDefaultBranch } from '../../github/repository.js'
import { readReviewDecision, readWritersReviews } from '../../github/reviews.js'
import type { Job } from '../../job/job.js'

interface Violation {
  problem: string
  fix: string
}

type RuleCheck = (github: GitHub, pull: PullRequest) => Promise<Violation | undefined>

const RULE_CHECKS: Record<ApplyRule, RuleCheck> = {
  merged: () =>
    Promise.resolve({ problem: 'comments may not apply', fix: 'Merge the pull request to apply it.' }),

  async 'default-base'(github, { base }) {
    const branch = await readDefaultBranch(github)
    if (base === branch) return undefined
    return {
      problem: `the pull request's base is ${base}, not ${branch}`,
      fix: `Change its base to ${branch}, then comment again.`,
    }
  },

  async 'up-to-date'(github, { base, head }) {
    const behind = await countBehind(github, head, base)
    if (behind === 0) return undefined
    return {
      problem: `the branch is ${plural(behind, 'commit')} behind ${base}`,
      fix: `Update the branch, so that the apply undoes nothing on ${base}, and review the new plan.`,
    }
  },

  async 'review-rules'(github, pull) {
    const decision = await readReviewDecision(github, pull)
    if (decision === 'APPROVED') return undefined
    return {
      problem:
        decision === 'CHANGES_REQUESTED'
          ? 'a reviewer has requested changes'
          : 'a required review is missing',
      fix: 'Get the pull request approved, then comment again.',
    }
  },

  async approved(github, pull) {
    const reviews = await readWritersReviews(github, pull)
    if (reviews.some(({ state, commit }) => state === 'APPROVED' && commit === pull.head)) return undefined
    return {
      problem: `no other writer has approved commit ${shortCommit(pull.head)}`,
      fix: 'Get that commit approved, then comment again.',
    }
  },
}

/** Throws for the first rule of `apply-requires` that does not hold. */
export async function checkApplyRequires(
  github: GitHub,
  pull: PullRequest,
  rules: readonly ApplyRule[],
): Promise<void> {
  for (const rule of rules) {
    const violation = await RULE_CHECKS[rule](github, pull)
    if (violation) {
      const message = `The apply-requires rule "${rule}" does not hold: ${violation.problem}.`
      throw new Failure('not-reviewed', message, { fix: violation.fix })
    }
  }
}

/**
 * The same check for an unlock, which goes on with the default branch if a rule does not hold or cannot be
 * read.
 */
export async function applyRequiresHolds({ github, config, log }: Job, pull: PullRequest): Promise<boolean> {
  try {
    await checkApplyRequires(github, pull, config.applyRequires)
    return true
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    log.info(`${error.message} The unlock therefore uses the default branch's code.`)
    return false
  }
}
