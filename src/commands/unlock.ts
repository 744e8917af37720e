import { invalidInput } from '../core/failure.js'
import { settingsInWorktree } from '../git/worktree-settings.js'
import { addWorktree } from '../git/worktree.js'
import type { Outcome } from '../report/outcome.js'
import type { Job } from '../job/job.js'
import { needsOwnCheckout } from '../approval/checks/checkout.js'
import type { Request } from '../approval/request.js'
import { withTerraform } from '../release/plan.js'

export async function unlock(job: Job, request: Request): Promise<Outcome> {
  const lockId = request.id ?? job.config.terraform.lockId
  if (lockId === undefined) {
    const how = job.trigger.comment
      ? `Comment "/terraform unlock ${job.config.stack.label} LOCK_ID"`
      : 'Set it'
    throw invalidInput(
      'lock-id',
      'unlock needs the id of the lock.',
      `${how}; the run that met the lock names it.`,
    )
  }
  await onRequestedCommit(job, request, (there) => withTerraform(there, (session) => session.unlock(lockId)))
  return { result: 'unlocked', message: `Released the state lock ${lockId}.` }
}

/** Does `work` in the workflow's checkout, or in a worktree if the checked-out code may not run. */
async function onRequestedCommit(
  job: Job,
  request: Request,
  work: (job: Job) => Promise<void>,
): Promise<void> {
  const { config, env, signal, reporter } = job
  const { repository } = config.terraform
  if (!(await needsOwnCheckout(job, request))) return work(job)

  const worktree = await addWorktree({
    repository,
    commit: request.ref,
    env,
    signal,
    token: config.githubToken,
  })
  try {
    const terraform = await settingsInWorktree(config.terraform, worktree.directory, env)
    await work({ ...job, config: { ...config, terraform } })
  } finally {
    await reporter.attempt(worktree.remove())
  }
}
