import path from 'node:path'
import { endingOf } from '../commands/reporter.js'
import type { Request } from '../commands/request.js'
import { run } from '../commands/run.js'
import { systemClock } from '../core/clock.js'
import { readConfig, type Config } from '../core/config.js'
import type { Environment } from '../core/environment.js'
import { Failure, toFailure } from '../core/failure.js'
import type { Report } from '../report/report.js'
import { announce } from './announcement.js'
import { readTrigger } from './event.js'
import { handOver } from './handover.js'
import { newReportFile, publicOutputs, saveReport, setOutputs } from './outputs.js'
import { blankReport, inputs, openStep, type Step } from './step.js'

export async function main(env: Environment): Promise<void> {
  const reportFile = newReportFile(env)
  handOver('started', reportFile)
  setOutputs({ 'report-file': reportFile })
  const signal = listenForCancel()

  let step: Step | undefined
  let report: Report
  try {
    step = openStep(env, signal, (audience) => handOver('audience', audience))
    report = await work(step, env, signal, reportFile)
  } catch (error) {
    report = { ...blankReport(env), ...endingOf(toFailure(error)) }
  }
  saveReport(report, reportFile)
  await announce(report, step?.mode ?? 'full')
  handOver('ending', { result: report.result, failureReason: report.failureReason })
  if (report.failureReason) process.exitCode = 1
  // An abandoned request must not hold the job up once everything has been said.
  setTimeout(() => process.exit(), 1000).unref()
}

async function work(step: Step, env: Environment, signal: AbortSignal, reportFile: string): Promise<Report> {
  const { reporter, redactor, log } = step
  // The runner kills this process ten seconds later, which Terraform may outlast.
  const onCancel = (): void => {
    log.info('The job was cancelled.')
    saveReport(
      { ...reporter.report, ...endingOf(new Failure('cancelled', 'The job was cancelled.')) },
      reportFile,
    )
  }
  signal.addEventListener('abort', onCancel)

  try {
    const config = readConfig(inputs, env, env.GITHUB_WORKSPACE || process.cwd())
    await run(
      {
        ...step,
        config,
        env,
        signal,
        clock: systemClock,
        trigger: readTrigger(env),
        modulesDirectory: path.resolve(process.argv[1] ?? '', '..', '..', 'terraform'),
        onProcess: (record) => handOver('process', record),
        onDeployment: (id) => handOver('deployment', id),
      },
      (request) => publishRequest(request, config),
    )
  } catch (error) {
    reporter.note(endingOf(toFailure(error)))
  }
  signal.removeEventListener('abort', onCancel)

  const report = await reporter.finish()
  setOutputs({
    'terraform-outputs': reporter.outputs && publicOutputs(reporter.outputs, redactor),
    'comment-url': reporter.commentUrl,
  })
  return report
}

function publishRequest({ command, ref, pull }: Request, { stack, prNumber }: Config): void {
  handOver('subject', { command, label: stack.label, commit: ref })
  setOutputs({ command, ref, 'pr-number': prNumber ?? pull?.number, 'stack-key': stack.key })
}

/** The runner sends SIGINT, then SIGTERM. Both are swallowed, and only the first has any effect. */
function listenForCancel(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => controller.abort())
  return controller.signal
}
