import { formatDuration } from '../../core/duration.js'
import { plural } from '../../core/words.js'
import type { Applying } from '../report.js'
import { listRows, type Section } from './size-limit.js'
import { code, prose, tableHead, tableRow } from './escape.js'

const ACTIVITIES: Record<string, string> = {
  create: 'creating',
  update: 'updating',
  delete: 'destroying',
  read: 'reading',
}

/** The resources that Terraform is working on. */
export function applyingSections(applying: Applying | undefined): Section[] {
  if (!applying) return []
  const { elapsedMs, finished, inFlight } = applying
  const intro = `⏱️ Terraform has run for ${formatDuration(elapsedMs)}, and finished ${plural(finished, 'operation')}.`
  if (inFlight.length === 0) return [{ rank: 'cause', head: intro }]
  const rows = listRows(inFlight, 'resource in flight', ({ address, action, elapsedMs }) =>
    tableRow([code(address), ACTIVITIES[action] ?? prose(action, 40), formatDuration(elapsedMs)]),
  )
  return [{ rank: 'cause', head: `${intro}\n\n${tableHead(['In flight', 'Action', 'For'])}`, rows }]
}
