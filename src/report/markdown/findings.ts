import type { Finding, TargetVerdict } from '../../health/verdict.js'
import { folded, type Section } from './budget.js'
import { code, codeBlock, prose } from './escape.js'

const DETAIL_LIMIT = 4000

/** Fifty groups may fail alike, and their findings must not crowd out the sick instances. */
const LEADING_FINDINGS = 5

export function findingSections(
  findings: readonly Finding[],
  targets: readonly TargetVerdict[],
  showsValues: boolean,
): Section[] {
  const names = new Map(targets.map(({ id, name }) => [id, name]))
  return findings.flatMap(({ target, message, fix, detail }, index) => {
    const leads = index < LEADING_FINDINGS
    const head = `> 🔎 ${code(names.get(target) ?? target)}: ${prose(message)}\n>\n> **Fix:** ${prose(fix)}`
    const finding: Section = { rank: leads ? 'cause' : 'outline', noun: 'finding', head }
    if (!detail || !showsValues) return [finding]
    return [
      finding,
      folded('Evidence', { rank: leads ? 'sick' : 'detail', head: codeBlock(detail, DETAIL_LIMIT) }),
    ]
  })
}
