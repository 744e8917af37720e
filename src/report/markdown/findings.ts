import type { Finding } from '../../health/verdict.js'
import { mainFinding } from '../cause.js'
import type { Report } from '../report.js'
import { folded, type Row, type Section } from './budget.js'
import { code, codeBlock, prose } from './escape.js'

const DETAIL_LIMIT = 4000

/** Fifty groups may fail alike, and their findings must not crowd out the sick instances. */
const LEADING_FINDINGS = 5

type Reading = Pick<Report, 'message' | 'targets' | 'findings'>

/** The main finding, unless the message has stated it. An outage is no cause, and has its own line. */
export function causeSections(reading: Reading, title = 'Cause'): Section[] {
  const cause = mainFinding(reading)
  if (!cause || cause.code === 'outage' || reading.message.includes(cause.message)) return []
  return [{ rank: 'cause', head: `**${title}:** ${prose(cause.message)}` }]
}

/** One fold for the findings with their fixes and evidence. `shown` is what the comment has said already. */
export function findingSections(
  { targets, findings }: Reading,
  shown: string,
  showsValues: boolean,
): Section[] {
  const names = new Map(targets.map(({ id, name }) => [id, name]))
  const rows = findings.flatMap((finding, index) =>
    rowsOf(finding, names.get(finding.target) ?? finding.target, shown, showsValues).map((text): Row => ({
      rank: index < LEADING_FINDINGS ? 'sick' : 'detail',
      noun: 'finding',
      text: () => text,
    })),
  )
  if (rows.length === 0) return []
  return [folded('Other findings and evidence', { rank: 'trouble', head: '', rows })]
}

function rowsOf(finding: Finding, name: string, shown: string, showsValues: boolean): string[] {
  const [message, fix] = [prose(finding.message), prose(finding.fix)]
  const evidence = finding.detail && showsValues ? `\n${codeBlock(finding.detail, DETAIL_LIMIT)}\n` : ''
  const isStated = shown.includes(message)
  if (isStated && shown.includes(fix)) return evidence ? [`Evidence from ${code(name)}:\n${evidence}`] : []
  return [`🔎 ${code(name)}: ${isStated ? 'as above.' : message}<br>🔧 ${fix}\n${evidence}`]
}
