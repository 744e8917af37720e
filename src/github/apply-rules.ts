import type { ApplyRule } from '../core/config.js'
import { Failure } from '../core/failure.js'
import { plural, shortCommit } from '../core/words.js'
import type { GitHub } from './client.js'
import type { PullRequest } from './pull-request.js'
import { canWrite, readDefaultBranch } from './repository.js'

interface Breach {
  problem: string
  fix: string
}

type Check = (github: GitHub, pull: PullRequest) => Promise<Breach | undefined>

const CHECKS: Record<ApplyRule, Check> = {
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
    const { data } = await github.call(
      { to: `compare the branch with ${base}`, needs: 'contents: read' },
      ({ rest }) =>
        rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead: `${base}...${head}`, per_page: 1 }),
    )
    if (data.behind_by === 0) return undefined
    return {
      problem: `the branch is ${plural(data.behind_by, 'commit')} behind ${base}`,
      fix: `Update the branch, so that the apply undoes nothing on ${base}, and review the new plan.`,
    }
  },

  async 'review-rules'(github, { number }) {
    const decision = await readReviewDecision(github, number)
    if (decision === null || decision === 'APPROVED') return undefined
    return {
      problem:
        decision === 'CHANGES_REQUESTED'
          ? 'a reviewer has requested changes'
          : 'a required review is missing',
      fix: 'Get the pull request approved, then comment again.',
    }
  },

  async approved(github, pull) {
    for (const approver of await readApprovers(github, pull)) {
      if (approver !== pull.author && (await canWrite(github, approver))) return undefined
    }
    return {
      problem: `no other writer has approved commit ${shortCommit(pull.head)}`,
      fix: 'Get that commit approved, then comment again.',
    }
  },
}

/** Throws for the first rule of `apply-requires` that does not hold. */
export async function checkApplyRules(
  github: GitHub,
  pull: PullRequest,
  rules: readonly ApplyRule[],
): Promise<void> {
  for (const rule of rules) {
    const breach = await CHECKS[rule](github, pull)
    if (breach) {
      const message = `The apply-requires rule "${rule}" does not hold: ${breach.problem}.`
      throw new Failure('not-reviewed', message, { fix: breach.fix })
    }
  }
}

/** GitHub's own judgement of branch protection and code owners; null when the branch has no such rules. */
async function readReviewDecision(github: GitHub, number: number): Promise<string | null> {
  const query = `query ($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { reviewDecision } }
  }`
  type Reply = { repository: { pullRequest: { reviewDecision: string | null } } }
  return github.call(
    { to: 'read the review decision', needs: 'pull-requests: read' },
    async ({ graphql }) => {
      const { repository } = await graphql<Reply>(query, { ...github.repo, number })
      return repository.pullRequest.reviewDecision
    },
  )
}

/** Those whose latest verdict approves the current head. */
async function readApprovers(github: GitHub, { number, head }: PullRequest): Promise<string[]> {
  const reviews = await github.call(
    { to: 'read the reviews', needs: 'pull-requests: read' },
    ({ paginate, rest }) =>
      paginate(rest.pulls.listReviews, { ...github.repo, pull_number: number, per_page: 100 }),
  )
  const verdicts = reviews.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING')
  const latest = new Map(verdicts.map((review) => [review.user?.login, review]))
  return [...latest.values()]
    .filter(({ state, commit_id }) => state === 'APPROVED' && commit_id === head)
    .flatMap(({ user }) => user?.login ?? [])
}
