import type { Report } from '../report.js'
import { folded, type Section } from './budget.js'
import { code, codeBlock, prose } from './escape.js'

const DETAIL_LIMIT = 4000

/** Fifty groups may fail alike, and their findings must not crowd out the sick instances. */
const LEADING_FINDINGS = 5

/** A finding that the verdict's message has just stated comes first, and adds only its fix. */
export function findingSections(
  verdict: Pick<Report, 'message' | 'targets' | 'findings'>,
  showsValues: boolean,
): Section[] {
  const names = new Map(verdict.targets.map(({ id, name }) => [id, name]))
  const stated = verdict.findings.find(({ message }) => verdict.message.includes(message))
  const findings = verdict.findings.toSorted((a, b) => Number(b === stated) - Number(a === stated))
  return findings.flatMap((finding, index) => {
    const { target, message, fix, detail } = finding
    const leads = index < LEADING_FINDINGS
    const found =
      finding === stated ? '' : `🔎 **Found** in ${code(names.get(target) ?? target)}: ${prose(message)}<br>`
    const section: Section = {
      rank: leads ? 'cause' : 'outline',
      noun: 'finding',
      head: `${found}🔧 **Fix:** ${prose(fix)}`,
    }
    if (!detail || !showsValues) return [section]
    return [
      section,
      folded('Evidence', { rank: leads ? 'sick' : 'detail', head: codeBlock(detail, DETAIL_LIMIT) }),
    ]
  })
}
