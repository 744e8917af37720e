import { shortCommit } from '../core/words.js'
import { headlineOf } from './headline.js'
import { withDisplayNames } from './display-names.js'
import type { Report } from './report.js'

/** The commit status's description. GitHub cuts it short, so a rollback comes before the cause. */
export function renderStatusLine(report: Report): string {
  const { message, recovery } = withDisplayNames(report)
  if (!recovery || recovery.status === 'not-attempted') return message
  const destination = recovery.commit ? ` (to ${shortCommit(recovery.commit)})` : ''
  return `${headlineOf(report).title}${destination}. ${message}`
}
