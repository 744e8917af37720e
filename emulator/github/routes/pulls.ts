import { listedPullJson, pullJson, userJson } from '../resources.js'
import { found, type Call, type Routes } from '../route.js'

const pullOf = ({ repo, params }: Call<unknown>) =>
  found(repo.pulls.find((pull) => pull.number === Number(params.pull_number)))

export const pullRoutes: Routes = {
  'pulls/get': { scope: 'pull-requests', answer: (call) => pullJson(call.repo, pullOf(call)) },

  'pulls/list-reviews': {
    scope: 'pull-requests',
    answer: (call) =>
      pullOf(call).reviews.map((review) => ({
        id: review.id,
        user: userJson(review.author),
        body: '',
        state: review.state,
        commit_id: review.sha,
        submitted_at: review.submittedAt,
      })),
  },

  'repos/list-pull-requests-associated-with-commit': {
    scope: 'pull-requests',
    answer({ repo, params }) {
      const sha = params.commit_sha!
      const isOnDefaultBranch = repo.historyOf(repo.defaultBranch)!.includes(sha)
      return repo.pulls
        .filter(
          (pull) =>
            pull.mergeCommit === sha || (!isOnDefaultBranch && repo.historyOf(pull.head)!.includes(sha)),
        )
        .filter((pull) => pull.mergeCommit ?? !pull.closedAt)
        .map((pull) => listedPullJson(repo, pull))
    },
  },
}
