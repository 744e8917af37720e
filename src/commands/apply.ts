import { headCommit } from '../git/checkout.js'
import { deploy } from './deploy.js'
import type { Source } from './deployment.js'
import { gateFor, verdictOf } from './health.js'
import type { Job } from './job.js'
import { clear } from './proposal.js'
import type { Request } from './request.js'
import { recover } from './rollback/automatic.js'
import { makePlan, withTerraform } from './terraform.js'

export async function apply(job: Job, request: Request): Promise<void> {
  const gate = gateFor(job)
  await withTerraform(job, async (session) => {
    const plan = await makePlan(job, session)
    if (!(await clear(job, request, plan.summary))) return
    const source = { ...(await checkedOut(job, request)), state: session.location().id }
    const release = { session, gate, plan, source }
    const deployed = await deploy(job, release)
    job.reporter.note(verdictOf(deployed.outcome))
    if (job.config.rollback && deployed.outcome.result === 'failed' && !job.signal.aborted) {
      await recover(job, release, deployed)
    }
  })
}

/** A workflow may check out another commit than its event's, and that is the one that gets deployed. */
async function checkedOut({ config: { terraform }, env }: Job, { ref }: Request): Promise<Source> {
  return { commit: (await headCommit(terraform.repository, env)) ?? ref, targets: terraform.targets }
}
