import fs from 'node:fs'
import { systemClock } from '../core/clock.js'
import type { Environment } from '../core/environment.js'
import { messageOf } from '../core/failure.js'
import type { Log } from '../core/log.js'
import { setDeploymentStatus } from '../github/deployments.js'
import { renderJson } from '../report/index.js'
import type { RescueOutcome } from '../terraform/index.js'
import { announce } from './announcement.js'
import { takeOver } from './handover.js'
import { openStep } from './step.js'

/** Sees Terraform out and saves its state, and reports what the main step could not know. */
export async function post(env: Environment): Promise<void> {
  const ending = takeOver('ending')
  const mayHoldState = ending?.failureReason === 'apply-failed' || ending?.failureReason === 'cancelled'
  if (ending && !takeOver('process')) return

  const { reporter, github, log, mode } = openStep(env, new AbortController().signal)
  const rescued = await rescueTerraform(env, log)
  if (ending && !(rescued && mayHoldState)) {
    if (rescued) log.warning(rescued.message)
    return
  }

  const cause =
    ending?.failureReason === 'apply-failed' ? 'The apply failed.' : 'The job was cancelled or killed.'
  reporter.address(takeOver('audience') ?? {})
  reporter.note({
    ...takeOver('subject'),
    result: 'failed',
    failureReason: ending?.failureReason ?? 'cancelled',
    message: rescued ? `${cause} ${rescued.message}` : cause,
    fix: rescued?.keptState ? undefined : 'Plan again to see what is left to do.',
  })
  const report = await reporter.finish()
  const deployment = takeOver('deployment')
  if (deployment && !ending) {
    const { message, runUrl } = report
    await reporter.attempt(setDeploymentStatus(github, deployment, { state: 'cancelled', message, runUrl }))
  }
  const reportFile = takeOver('started')
  if (reportFile) fs.writeFileSync(reportFile, renderJson(report))
  await announce(report, mode)
}

async function rescueTerraform(env: Environment, log: Log): Promise<RescueOutcome | undefined> {
  const record = takeOver('process')
  if (!record) return undefined
  const { rescue } = await import('../terraform/index.js')
  try {
    return await rescue(record, { env, log, clock: systemClock })
  } catch (error) {
    log.warning(`Could not find out how Terraform ended: ${messageOf(error)}`)
    return undefined
  }
}
