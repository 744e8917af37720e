import manifest from '../../package.json' with { type: 'json' }
import { toFailure } from '../core/failure.js'
import type { DeploymentRecord } from '../github/deployment-record.js'
import { createDeployment, setDeploymentStatus, type DeploymentState } from '../github/deployments.js'
import type { GateOutcome } from '../health/verdict.js'
import type { SavedPlan } from '../terraform/session.js'
import type { Job } from './job.js'

/** Where a release comes from. */
export type Source = Pick<DeploymentRecord, 'state' | 'commit' | 'targets' | 'restores' | 'partial'>

/** Records `work` as a GitHub deployment, if there is an environment. Failing to is only a warning. */
export async function recorded<T extends { outcome: GateOutcome }>(
  job: Job,
  source: Source,
  plan: SavedPlan,
  work: () => Promise<T>,
): Promise<T> {
  const id = await open(job, source, plan)
  if (id === undefined) return work()

  const { github, reporter, redactor } = job
  const show = (state: DeploymentState, message: string, fleets?: GateOutcome['fleets']): Promise<void> => {
    const status = { state, fleets, message: redactor.redact(message), runUrl: reporter.report.runUrl }
    return reporter.attempt(setDeploymentStatus(github, id, status))
  }
  job.onDeployment(id)
  await show('running', `Applying plan ${plan.summary.id}.`)
  try {
    const done = await work()
    await show(
      job.signal.aborted ? 'cancelled' : done.outcome.result,
      done.outcome.message,
      done.outcome.fleets,
    )
    return done
  } catch (error) {
    await show(job.signal.aborted ? 'cancelled' : 'failed', toFailure(error).message)
    throw error
  } finally {
    job.onDeployment(null)
  }
}

async function open(job: Job, source: Source, { inputs, summary }: SavedPlan): Promise<number | undefined> {
  const { key, environment } = job.config.stack
  if (environment === undefined) return undefined

  // The `redact` patterns, and secrets that Terraform knows nothing of, hold here too.
  const hidden = Object.keys(inputs.variables).filter((name) => {
    const json = JSON.stringify(inputs.variables[name])
    return job.redactor.redact(json) !== json
  })
  const record: DeploymentRecord = {
    ...source,
    stack: key,
    actionVersion: manifest.version,
    varFiles: inputs.varFiles,
    variables: Object.fromEntries(
      Object.entries(inputs.variables).filter(([name]) => !hidden.includes(name)),
    ),
    withheld: [...(inputs.withheld ?? []), ...hidden],
    changed: summary.hasChanges,
  }
  try {
    return await createDeployment(job.github, environment, record)
  } catch (error) {
    job.reporter.warn(error, 'A later rollback cannot return to this release.')
    return undefined
  }
}
