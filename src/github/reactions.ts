import type { GitHub } from './client.js'

/** Returns false if the token's user had already added this reaction. */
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
