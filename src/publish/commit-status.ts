import type { GitHub } from '../github/client.js'
import { setCommitStatus } from '../github/statuses.js'
import { succeeded } from '../report/outcome.js'
import type { Report } from '../report/report.js'
import { renderStatusLine } from '../report/status-line.js'
import type { ReportDestination } from './destination.js'

/** Shows a report, which must be redacted, as a commit status. */
export function publishCommitStatus(
  github: GitHub,
  status: NonNullable<ReportDestination['status']>,
  report: Report,
): Promise<void> {
  const state = report.result === 'running' ? 'pending' : succeeded(report) ? 'success' : 'failure'
  return setCommitStatus(github, {
    ...status,
    state,
    description: renderStatusLine(report),
    url: report.runUrl,
  })
}
