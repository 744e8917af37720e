import type { Failure } from '../../core/failure.js'
import { countBehind, readDefaultBranch } from '../../github/repository.js'
import type { Job } from '../../job/job.js'
import { notReviewed, type Approval } from '../review.js'

export async function approveByManualRun({ trigger, github }: Job): Promise<Approval | Failure> {
  const branch = trigger.defaultBranch ?? (await readDefaultBranch(github))
  if (trigger.branch !== branch)
    return notReviewed(`A manual run approves a plan only on the default branch, ${branch}.`)
  if (trigger.isRerun && (await countBehind(github, trigger.commit, branch)) > 0)
    return notReviewed(
      `This re-run is for an older commit than ${branch} has now, and could undo what came since.`,
    )
  return 'other'
}
