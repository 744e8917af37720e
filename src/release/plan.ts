import { checkUrlOutputs } from '../targets/health-urls.js'
import { PLAN_RULES } from '../targets/kinds.js'
import type { SavedPlan, TerraformSession } from '../terraform/session.js'
import { checkAddresses } from './addresses.js'
import type { Job } from '../job/job.js'
import { readReleaseChanges } from './release-changes.js'

/**
 * Opens a session for `work`, and closes it on every exit. Terraform's code is loaded only when this is
 * called.
 */
export async function withTerraform<T>(
  job: Job,
  work: (session: TerraformSession) => Promise<T>,
): Promise<T> {
  const { openTerraform } = await import('../terraform/index.js')
  const session = await openTerraform({
    ...job,
    settings: job.config.terraform,
    stack: job.config.stack,
    planRules: PLAN_RULES,
  })
  try {
    return await work(session)
  } finally {
    await job.reporter.attempt(session.close())
  }
}

/**
 * Plans as the inputs say, and puts the plan in the report. Throws if `health-urls` names an output it lacks.
 */
export async function makePlan(job: Job, session: TerraformSession, destroy = false): Promise<SavedPlan> {
  const { targets, replace } = job.config.terraform
  const plan = await session.plan({ targets, replace, destroy })
  checkAddresses({ targets, replace }, plan, job.log)
  for (const pattern of plan.summary.ignored?.unmatched ?? [])
    job.log.warning(`plan-ignore: "${pattern}" matches no attribute, output or variable of this plan.`)
  job.reporter.note({ plan: plan.summary })
  if (destroy) return plan
  for (const url of job.config.gate.urls) checkUrlOutputs(url, plan.outputs)
  job.reporter.note({ releaseChanges: await readReleaseChanges(job, session.location(), plan) })
  return plan
}
