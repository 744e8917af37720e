import { deploy } from './deploy.js'
import { gateFor, verdictOf } from './health.js'
import type { Job } from './job.js'
import { clear } from './proposal.js'
import type { Request } from './request.js'
import { makePlan, withTerraform } from './terraform.js'

export async function apply(job: Job, request: Request): Promise<void> {
  const gate = gateFor(job)
  await withTerraform(job, async (session) => {
    const plan = await makePlan(job, session)
    if (!(await clear(job, request, plan.summary))) return
    const outcome = await deploy(job, { session, gate, plan })
    job.reporter.note(verdictOf(outcome))
  })
}
