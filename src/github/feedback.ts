import { excerpt } from '../core/words.js'
import type { GitHub } from './client.js'

export interface CommitStatus {
  commit: string
  context: string
  state: 'pending' | 'success' | 'failure'
  description: string
  url: string | undefined
}

/** Returns false if the token's user had already reacted so. */
export async function react(
  github: GitHub,
  commentId: number,
  content: 'eyes' | '-1' | 'confused',
): Promise<boolean> {
  const { status } = await github.call(
    { to: 'react to the comment', needs: 'pull-requests: write' },
    ({ rest }) => rest.reactions.createForIssueComment({ ...github.repo, comment_id: commentId, content }),
  )
  return status === 201
}

export function hasReaction(github: GitHub, commentId: number, content: 'eyes'): Promise<boolean> {
  return github.call({ to: 'read the comment', needs: 'pull-requests: read' }, async ({ rest }) => {
    const { data } = await rest.issues.getComment({ ...github.repo, comment_id: commentId })
    return (data.reactions?.[content] ?? 0) > 0
  })
}

export async function setCommitStatus(github: GitHub, status: CommitStatus): Promise<void> {
  await github.call({ to: 'set the commit status', needs: 'statuses: write' }, ({ rest }) =>
    rest.repos.createCommitStatus({
      ...github.repo,
      sha: status.commit,
      context: status.context,
      state: status.state,
      description: statusDescription(status.description),
      target_url: status.url,
    }),
  )
}

/** GitHub refuses a longer description, and one with four-byte characters. */
export function statusDescription(text: string): string {
  return excerpt(text.replace(/[\u{10000}-\u{10ffff}]/gu, ''), 140)
}
