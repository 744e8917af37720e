import { messageOf } from '../core/failure.js'
import { present, ignoreNotFound, type GitHub } from './client.js'
import type { PullRequest } from './pull-request.js'
import { canWrite } from './repository.js'

export type ReviewDecision = 'APPROVED' | 'CHANGES_REQUESTED' | 'REVIEW_REQUIRED'

export interface Review {
  state: string
  commit: string | null
}

/** Whether the repository's own review rules are met. A repository with no rules meets them. */
export async function readReviewDecision(github: GitHub, pull: PullRequest): Promise<ReviewDecision> {
  const decision = await readOwnDecision(github, pull.number)
  if (decision !== null) return decision

  // GitHub may give no decision even though a ruleset requires reviews, so count the approvals here.
  const required = await readRulesetApprovals(github, pull.base)
  if (required === 0) return 'APPROVED'
  const states = (await readWritersReviews(github, pull)).map(({ state }) => state)
  if (states.includes('CHANGES_REQUESTED')) return 'CHANGES_REQUESTED'
  return states.filter((state) => state === 'APPROVED').length >= required ? 'APPROVED' : 'REVIEW_REQUIRED'
}

/** The latest review, other than a mere comment, of each person with write permission except the author. */
export async function readWritersReviews(github: GitHub, { number, author }: PullRequest): Promise<Review[]> {
  const reviews = await github.call(
    { to: 'read the reviews', needs: 'pull-requests: read' },
    ({ paginate, rest }) =>
      paginate(rest.pulls.listReviews, { ...github.repo, pull_number: number, per_page: 100 }),
  )
  const verdicts = reviews.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING')
  const counted: Review[] = []
  for (const [login, { state, commit_id }] of new Map(
    verdicts.map((review) => [review.user?.login, review]),
  )) {
    if (login !== undefined && login !== author && (await canWrite(github, login)))
      counted.push({ state, commit: commit_id })
  }
  return counted
}

/** GitHub's own judgement of branch protection and code owners. */
function readOwnDecision(github: GitHub, number: number): Promise<ReviewDecision | null> {
  const query = `query ($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { reviewDecision } }
  }`
  type Reply = { repository: { pullRequest: { reviewDecision: ReviewDecision | null } } }
  return github.call(
    { to: 'read the review decision', needs: 'pull-requests: read' },
    async ({ graphql }) => {
      const { repository } = await graphql<Reply>(query, { ...github.repo, number })
      return repository.pullRequest.reviewDecision
    },
  )
}

function readRulesetApprovals(github: GitHub, branch: string): Promise<number> {
  return github.call(
    { to: `read the rules of ${branch}`, needs: 'contents: read' },
    async ({ paginate, rest }) => {
      const rules = await paginate(rest.repos.getBranchRules, {
        ...github.repo,
        branch,
        per_page: 100,
      }).catch(
        // Older servers have no rulesets, and neither has a private repository on a free plan.
        (error: unknown) => (/upgrade to github/i.test(messageOf(error)) ? [] : ignoreNotFound(error)),
      )
      for (const rule of rules ?? []) present(rule.type)
      const counts = (rules ?? []).map((rule) =>
        rule.type === 'pull_request' ? (rule.parameters?.required_approving_review_count ?? 0) : 0,
      )
      return Math.max(0, ...counts)
    },
  )
}
