import fs from 'node:fs'
import * as core from '@actions/core'
import type { ReportDestination } from '../publish/destination.js'
import type { Undelivered } from '../publish/reporter.js'
import type { Report } from '../report/report.js'
import type { RescueRecord } from '../terraform/session.js'

/** What the main step leaves for the post step. It is saved as it happens, since the step may be killed. */
interface Handover {
  /** The report file. Its presence is what tells the post step from the main one. */
  started: string
  subject: Pick<Report, 'command' | 'label' | 'commit'>
  destination: ReportDestination
  process: RescueRecord
  undelivered: Undelivered
  /** Set once a state that could not be pushed has been uploaded. */
  howToRestore: string
  ending: Pick<Report, 'result' | 'failureReason' | 'message'>
}

export function handOver<K extends keyof Handover>(name: K, value: Handover[K]): void {
  core.saveState(name, JSON.stringify(value))
}

export function takeOver<K extends keyof Handover>(name: K): Handover[K] | undefined {
  const saved = core.getState(name)
  return saved === '' ? undefined : (JSON.parse(saved) as Handover[K])
}

/** A report can be larger than an environment variable may be, so it goes through a file. */
const savedReport = (reportFile: string): string => `${reportFile}.handover`

/** `report` must be redacted, since the post step does not know the run's secrets. */
export function handOverReport(report: Report, reportFile: string): void {
  const file = savedReport(reportFile)
  try {
    fs.writeFileSync(`${file}.new`, JSON.stringify(report), { mode: 0o600 })
    fs.renameSync(`${file}.new`, file)
  } catch {
    // A full disk must not stop a rollback. The post step then has the report as it was last written.
  }
}

export function takeOverReport(reportFile: string | undefined): Report | undefined {
  const file = reportFile && savedReport(reportFile)
  if (!file || !fs.existsSync(file)) return undefined
  const report = JSON.parse(fs.readFileSync(file, 'utf8')) as Report
  fs.rmSync(file)
  return report
}
