import type { Finding } from '../../health/verdict.js'
import { mainFinding } from '../cause.js'
import type { Report } from '../report.js'
import { collapsed, type Row, type Section } from './size-limit.js'
import { code, codeBlock, prose } from './escape.js'

const DETAIL_LIMIT = 4000

/**
 * Only this many findings get a high rank. Fifty groups may fail alike, and their findings must leave room
 * for the unhealthy instances.
 */
const PRIORITY_FINDINGS = 5

type HealthSummary = Pick<Report, 'message' | 'targets' | 'findings'>

/**
 * Shows the main finding, unless the message already states it. An outage is left out: it is an effect, and
 * has its own line.
 */
export function causeSections(health: HealthSummary, title = 'Cause'): Section[] {
  const cause = mainFinding(health)
  if (!cause || cause.code === 'outage' || health.message.includes(cause.message)) return []
  return [{ rank: 'cause', head: `**${title}:** ${prose(cause.message)}` }]
}

/**
 * One collapsed section for the findings, with their fixes and evidence. Text that is already in `shown` is
 * not repeated.
 */
export function findingSections(
  { targets, findings }: HealthSummary,
  shown: string,
  showsValues: boolean,
): Section[] {
  const names = new Map(targets.map(({ id, name }) => [id, name]))
  const rows = findings.flatMap((finding, index) =>
    rowsOf(finding, names.get(finding.target) ?? finding.target, shown, showsValues).map((text): Row => ({
      rank: index < PRIORITY_FINDINGS ? 'failing-detail' : 'detail',
      noun: 'finding',
      text: () => text,
    })),
  )
  if (rows.length === 0) return []
  return [collapsed('Other findings and evidence', { rank: 'failing-target', head: '', rows })]
}

function rowsOf(finding: Finding, name: string, shown: string, showsValues: boolean): string[] {
  const [message, fix] = [prose(finding.message), prose(finding.fix)]
  const evidence = finding.detail && showsValues ? `\n${codeBlock(finding.detail, DETAIL_LIMIT)}\n` : ''
  const isStated = shown.includes(message)
  if (isStated && shown.includes(fix)) return evidence ? [`Evidence from ${code(name)}:\n${evidence}`] : []
  return [`🔎 ${code(name)}: ${isStated ? 'as above.' : message}<br>🔧 ${fix}\n${evidence}`]
}
