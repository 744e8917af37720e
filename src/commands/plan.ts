import { readPullRequest } from '../github/pull-request.js'
import { describeCounts } from '../report/plan-counts.js'
import { gateFor } from './health.js'
import type { Job } from './job.js'
import { propose } from './proposal.js'
import type { Request } from './request.js'
import { makePlan, withTerraform } from './terraform.js'

export async function plan(job: Job, request: Request): Promise<void> {
  const gate = gateFor(job)
  const { summary, priorState } = await withTerraform(job, (session) =>
    makePlan(job, session, job.config.terraform.destroy),
  )
  // Only for its warnings: a gate that cannot read is better found out before the apply.
  if (summary.hasChanges && !summary.destroy) await gate.baseline(priorState)

  if (await isOvertaken(job, request)) {
    job.log.info('The pull request has moved on, so this plan is not posted.')
    job.reporter.address({ status: job.reporter.audience.status })
  }
  const message = summary.hasChanges
    ? `Plan ${summary.id}: ${describeCounts(summary)}.`
    : 'Nothing would change.'
  await propose(job, request, summary, { result: 'planned', message })
}

/** Runs may end out of order, and a slow one must not replace the plan of a later push. */
async function isOvertaken({ github, config }: Job, { pull }: Request): Promise<boolean> {
  if (!pull || config.comment === 'off') return false
  // If GitHub cannot be reached, posting fails next and says so.
  const now = await readPullRequest(github, pull.number).catch(() => pull)
  return now.head !== pull.head || !now.open
}
