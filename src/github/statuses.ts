import { excerpt } from '../core/words.js'
import type { GitHub } from './client.js'

export interface CommitStatus {
  commit: string
  context: string
  state: 'pending' | 'success' | 'failure'
  description: string
  url: string | undefined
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
