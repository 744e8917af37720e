import { toFailure } from '../../core/failure.js'
import { shortCommit } from '../../core/words.js'
import { pastDeployments } from '../../github/deployments.js'
import type { Assessment } from '../../health/verdict.js'
import type { Recovery, Report } from '../../report/report.js'
import { deploy, type Deployed, type Release } from '../deploy.js'
import type { Job } from '../job.js'
import { isOneStepBack, lastHealthy, sourceOf } from './destination.js'
import { withEarlierSession } from './earlier-session.js'
import { assessDamage, type Damage } from './eligibility.js'
import { rollbackGate } from './gate.js'
import { planRollback } from './safe-plan.js'
import { judgeRecovery } from './verdict.js'

type Ending = Pick<Recovery, 'status' | 'message'>

/** Tries once to take a failed release back. The report keeps that release's cause, and the job still fails. */
export async function recover(job: Job, release: Release, failed: Deployed): Promise<void> {
  const ending = await attempt(job, release, failed).catch((error: unknown) => stopped(job, 'refused', error))
  const result = ending.status === 'recovered' ? 'rolled-back' : 'failed'
  job.reporter.note({ ...recoveryWith(job, ending), result })
}

async function attempt(job: Job, { session }: Release, failed: Deployed): Promise<Ending> {
  const { reporter, log, github, config } = job
  const destination = await lastHealthy(pastDeployments(github, config.stack.key))
  if (!destination) return { status: 'not-attempted', message: NO_HEALTHY_RECORD }
  const oneStepBack = await isOneStepBack(destination, pastDeployments(github, config.stack.key))
  const damage = assessDamage(failed.outcome, failed.baseline, oneStepBack)
  if (typeof damage === 'string') return { status: 'not-attempted', message: damage }

  const { record } = destination
  const message = `Returning to commit ${shortCommit(record.commit)}.`
  log.info(`The release failed. ${message}`)
  reporter.progress(recoveryWith(job, { commit: record.commit, message }))
  const source = await sourceOf(destination, pastDeployments(github, config.stack.key))

  return withEarlierSession(job, session, record, async (earlier) => {
    const { plan, notReverted } = await planRollback(earlier, record.targets, damage)
    reporter.progress(recoveryWith(job, { notReverted }))
    const gate = rollbackGate(job, plan)
    const partial = notReverted.length > 0
    return restore(job, { session: earlier, gate, plan, source: { ...source, partial } }, damage).catch(
      (error: unknown) => stopped(job, 'failed', error),
    )
  })
}

async function restore(job: Job, release: Release, { broken }: Damage): Promise<Ending> {
  const describe = ({ message, targets, findings }: Assessment): Partial<Report> =>
    recoveryWith(job, { message, targets, findings })
  const { outcome } = await deploy(job, { ...release, describe })
  job.reporter.note(describe(outcome))
  const { status, message } = judgeRecovery(outcome, release.source.commit, broken)
  return { status, message: `${message} ${outcome.message}` }
}

function stopped({ log }: Job, status: Recovery['status'], error: unknown): Ending {
  const { message, detail } = toFailure(error)
  if (detail) log.info(detail)
  return { status, message }
}

function recoveryWith({ reporter }: Job, facts: Partial<Recovery>): Pick<Report, 'recovery'> {
  return { recovery: { ...(reporter.recovery ?? STARTED), ...facts } }
}

const STARTED: Recovery = { status: 'running', message: '', notReverted: [], targets: [], findings: [] }

const NO_HEALTHY_RECORD =
  'No healthy deployment of this stack is on record, as is the case on a first deploy, so there is nothing to return to.'
