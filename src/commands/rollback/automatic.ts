import { toFailure } from '../../core/failure.js'
import { shortCommit } from '../../core/words.js'
import { pastDeployments } from '../../github/deployments.js'
import type { Assessment } from '../../health/verdict.js'
import type { Recovery, Report } from '../../report/report.js'
import { deploy, type Deployed, type Release } from '../deploy.js'
import type { Job } from '../job.js'
import { lastHealthy, sourceOf } from './destination.js'
import { withEarlierSession } from './earlier-session.js'
import { assessDamage } from './eligibility.js'
import { planRollback } from './safe-plan.js'
import { judgeRecovery } from './verdict.js'

/** Tries once to take a failed release back. The report keeps that release's cause, and the job still fails. */
export async function recover(job: Job, { session, gate }: Release, failed: Deployed): Promise<void> {
  const { reporter, log, github, config } = job
  let recovery: Recovery = { status: 'running', message: '', notReverted: [], targets: [], findings: [] }
  const update = (facts: Partial<Recovery>): Partial<Report> => ({
    recovery: (recovery = { ...recovery, ...facts }),
  })
  const watched = ({ message, targets, findings }: Assessment): Partial<Report> =>
    update({ message, targets, findings })
  const end = (status: Recovery['status'], message: string): void => {
    reporter.note({
      ...update({ status, message }),
      result: status === 'recovered' ? 'rolled-back' : 'failed',
    })
  }

  let applying = false
  try {
    const destination = await lastHealthy(pastDeployments(github, config.stack.key))
    if (!destination) return end('not-attempted', NO_HEALTHY_RECORD)
    const damage = assessDamage(failed.outcome, failed.baseline)
    if (typeof damage === 'string') return end('not-attempted', damage)

    const { record } = destination
    const commit = `commit ${shortCommit(record.commit)}`
    log.info(`The release failed. Rolling back to ${commit}.`)
    reporter.progress(update({ commit: record.commit, message: `Planning the return to ${commit}.` }))
    const source = await sourceOf(destination, pastDeployments(github, config.stack.key))

    await withEarlierSession(job, session, record, async (earlier) => {
      const { plan, notReverted } = await planRollback(earlier, record.targets, damage)
      reporter.progress(update({ notReverted, message: `Applying ${commit}.` }))
      applying = true
      const { outcome } = await deploy(job, { session: earlier, gate, plan, source, describe: watched })
      watched(outcome)
      const { status, message } = judgeRecovery(outcome, record.commit)
      end(status, `${message} ${outcome.message}`)
    })
  } catch (error) {
    const { message, detail } = toFailure(error)
    if (detail) log.info(detail)
    end(applying ? 'failed' : 'refused', message)
  }
}

const NO_HEALTHY_RECORD =
  'No healthy deployment of this stack is on record, as is the case on a first deploy, so there is nothing to return to.'
