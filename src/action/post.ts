import fs from 'node:fs'
import * as core from '@actions/core'
import { endingOf } from '../commands/reporter.js'
import { systemClock } from '../core/clock.js'
import type { Environment } from '../core/environment.js'
import { Failure, messageOf } from '../core/failure.js'
import type { Log } from '../core/log.js'
import { setDeploymentStatus } from '../github/deployments.js'
import { defuse, renderJson } from '../report/index.js'
import type { RescueOutcome } from '../terraform/index.js'
import { announce } from './announcement.js'
import { takeOver } from './handover.js'
import { openStep } from './step.js'

/** Sees Terraform out and saves its state, and says so in place of a main step that was killed. */
export async function post(env: Environment): Promise<void> {
  const finished = takeOver('finished')
  if (finished && !takeOver('process')) return

  const { reporter, github, log, mode } = openStep(env, new AbortController().signal)
  const rescued = await rescueTerraform(env, log)
  if (finished) {
    if (rescued?.keptState) core.setFailed(defuse(rescued.message))
    else if (rescued) log.info(rescued.message)
    return
  }

  reporter.address(takeOver('audience') ?? {})
  reporter.note({ ...takeOver('subject'), ...endingOf(cancellation(rescued)) })
  const report = await reporter.finish()
  const deployment = takeOver('deployment')
  if (deployment) {
    const { message, runUrl } = report
    await reporter.attempt(setDeploymentStatus(github, deployment, { state: 'cancelled', message, runUrl }))
  }
  const reportFile = takeOver('started')
  if (reportFile) fs.writeFileSync(reportFile, renderJson(report))
  await announce(report, mode)
  if (rescued?.keptState) process.exitCode = 1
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

function cancellation(rescued: RescueOutcome | undefined): Failure {
  return new Failure('cancelled', `The job was cancelled. ${rescued?.message ?? ''}`.trim(), {
    fix: 'Plan again to see what is left to do.',
  })
}
