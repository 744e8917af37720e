import { addWorktree } from '../../git/worktree.js'
import type { DeploymentRecord } from '../../github/deployment-record.js'
import type { TerraformSession } from '../../terraform/session.js'
import type { Job } from '../../job/job.js'

/** Opens the recorded commit with the recorded variables, on the current state, and cleans up on every exit. */
export async function withEarlierSession<T>(
  { config, env, signal, reporter }: Job,
  current: TerraformSession,
  record: DeploymentRecord,
  work: (session: TerraformSession) => Promise<T>,
): Promise<T> {
  const { repository, module } = config.terraform
  // A bundled module with no variable files takes nothing from the repository, which need not be checked out.
  const needsCode = module === undefined || record.varFiles.length > 0
  const worktree = needsCode
    ? await addWorktree({ repository, commit: record.commit, env, signal, token: config.githubToken })
    : undefined
  try {
    const session = await current.at(worktree?.directory ?? repository, record)
    try {
      return await work(session)
    } finally {
      await reporter.attempt(session.close())
    }
  } finally {
    if (worktree) await reporter.attempt(worktree.remove())
  }
}
