import type { Pull } from './model.js'
import type { Repository } from './repository.js'
import type { Call, Route } from './route.js'

function reviewDecision(repo: Repository, pull: Pull) {
  if (repo.requiredApprovals === 0) return null
  const counted = pull.reviews.filter(
    ({ author, state }) =>
      state !== 'COMMENTED' && ['admin', 'maintain', 'write'].includes(repo.roles[author]!),
  )
  const latest = [...new Map(counted.map(({ author, state }) => [author, state])).values()]
  if (latest.includes('CHANGES_REQUESTED')) return 'CHANGES_REQUESTED'
  const approvals = latest.filter((state) => state === 'APPROVED').length
  return approvals >= repo.requiredApprovals ? 'APPROVED' : 'REVIEW_REQUIRED'
}

/** Knows two queries: the token's login, and a pull request's review decision. */
export const graphql: Route = {
  answer({ repo, login, body }: Call<{ query: string; variables?: Record<string, unknown> }>) {
    if (/viewer\s*{\s*login\s*}/.test(body.query)) return { data: { viewer: { login } } }

    const variable = /pullRequest\(number:\s*\$(\w+)\)\s*{\s*reviewDecision\s*}/.exec(body.query)?.[1]
    if (!variable) return { errors: [{ message: `The emulator does not know this query: ${body.query}` }] }
    const pull = repo.pulls.find(({ number }) => number === body.variables?.[variable])
    if (pull) return { data: { repository: { pullRequest: { reviewDecision: reviewDecision(repo, pull) } } } }
    return {
      data: { repository: { pullRequest: null } },
      errors: [{ type: 'NOT_FOUND', message: 'Could not resolve to a PullRequest.' }],
    }
  },
}
