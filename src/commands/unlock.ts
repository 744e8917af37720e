import { invalidInput } from '../core/failure.js'
import type { Job } from './job.js'
import type { Request } from './request.js'
import { withTerraform } from './terraform.js'

export async function unlock(job: Job, request: Request): Promise<void> {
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
  await withTerraform(job, (session) => session.unlock(lockId))
  job.reporter.note({ result: 'unlocked', message: `Released the state lock ${lockId}.` })
}
