import { plural } from '../core/words.js'
import type { Job } from './job.js'
import { clear } from './proposal.js'
import type { Request } from './request.js'
import { makePlan, withTerraform } from './terraform.js'

export async function destroy(job: Job, request: Request): Promise<void> {
  await withTerraform(job, async (session) => {
    const plan = await makePlan(job, session, true)
    if (!(await clear(job, request, plan.summary))) return
    if (plan.summary.hasChanges) await session.apply(plan)
    const deleted = plan.summary.changes.filter(({ action }) => action === 'delete')
    job.reporter.note({ result: 'destroyed', message: `Destroyed ${plural(deleted.length, 'resource')}.` })
  })
}
