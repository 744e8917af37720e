import type { GitHub } from './client.js'

export interface PullRequest {
  number: number
  author: string | undefined
  open: boolean
  /** GitHub's time of the merge; absent unless it is merged. */
  mergedAt: string | undefined
  head: string
  base: string
  fromFork: boolean
}

/** The fields that events and the API's replies share. */
export interface PullRequestData {
  number: number
  state: string
  merged_at?: string | null
  user?: { login: string } | null
  /** `repo` is null once a fork has been deleted. */
  head: { sha: string; repo?: { full_name: string } | null }
  base: { ref: string; repo: { full_name: string } }
}

export function toPullRequest(data: PullRequestData): PullRequest {
  return {
    number: data.number,
    author: data.user?.login,
    open: data.state === 'open',
    mergedAt: data.merged_at ?? undefined,
    head: data.head.sha,
    base: data.base.ref,
    fromFork: data.head.repo?.full_name !== data.base.repo.full_name,
  }
}

export function readPullRequest(github: GitHub, number: number): Promise<PullRequest> {
  return github.call({ to: `read pull request #${number}`, needs: 'pull-requests: read' }, async ({ rest }) =>
    toPullRequest((await rest.pulls.get({ ...github.repo, pull_number: number })).data),
  )
}

/** The pull request that this very commit merged into the branch, by merge, squash or rebase. */
export function findMerged(github: GitHub, commit: string, branch: string): Promise<PullRequest | undefined> {
  const purpose = { to: 'find the pull request of this push', needs: 'pull-requests: read' }
  return github.call(purpose, async ({ paginate, rest }) => {
    const pulls = await paginate(rest.repos.listPullRequestsAssociatedWithCommit, {
      ...github.repo,
      commit_sha: commit,
      per_page: 100,
    })
    const merged = pulls.find(
      (pull) => pull.merged_at !== null && pull.merge_commit_sha === commit && pull.base.ref === branch,
    )
    return merged && toPullRequest(merged)
  })
}
