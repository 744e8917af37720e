import { formatDuration } from '../../core/duration.js'
import type { FailureReason } from '../../core/failure.js'
import { shortCommit } from '../../core/words.js'
import { headlineOf } from '../headline.js'
import { describeCounts } from '../plan-counts.js'
import { describeWait } from '../progress.js'
import type { Report } from '../report.js'
import { fit, type Section } from './budget.js'
import { code, codeBlock, link, prose } from './escape.js'
import { findingSections } from './findings.js'
import { proposalSections, recordSections } from './plan.js'
import { recoverySections } from './recovery.js'
import { releaseChangeSections } from './release-changes.js'
import { targetSections, type Tense } from './targets.js'

/** `summary` names addresses and shows no plan values, diagnostics or console output. */
export type MarkdownMode = 'full' | 'summary'

/** GitHub refuses a comment over 65,536 characters, and drops a step's summary over 1 MiB. */
const COMMENT_BYTES = 60_000
const SUMMARY_BYTES = 1_000_000

const DETAIL_LIMIT = 6000

/** The endings that leave a plan unapplied, for someone to look at. */
const UNAPPLIED: readonly (FailureReason | undefined)[] = [
  'not-authorized',
  'not-reviewed',
  'plan-changed',
  'drift',
]

/** The body of a pull request comment, short enough to leave `reservedBytes` for a hidden marker. */
export function renderComment(report: Report, mode: MarkdownMode, reservedBytes = 0): string {
  return fit(sectionsOf(report, mode === 'full'), COMMENT_BYTES - reservedBytes)
}

export function renderSummary(report: Report, mode: MarkdownMode): string {
  return fit(sectionsOf(report, mode === 'full'), SUMMARY_BYTES)
}

function sectionsOf(report: Report, showsValues: boolean): Section[] {
  const { plan, recovery } = report
  const isProposal = report.result === 'planned' || UNAPPLIED.includes(report.failureReason)
  return [
    ...verdictSections(report, showsValues),
    ...findingSections(report, showsValues),
    ...(plan && isProposal
      ? [
          ...planTitle(report),
          ...releaseChangeSections(report.releaseChanges, showsValues),
          ...proposalSections(plan, report.applyCommand, showsValues),
        ]
      : []),
    ...targetSections(report.targets, tenseOf(report), report.message),
    ...(recovery ? recoverySections(recovery, showsValues) : []),
    ...(plan && !isProposal ? recordSections(plan, showsValues) : []),
    ...warningSections(report.warnings),
    ...footer(report),
  ]
}

function verdictSections(report: Report, showsValues: boolean): Section[] {
  const { icon, title } = headlineOf(report)
  const { label, message, fix, detail } = report
  const sections: Section[] = [
    { rank: 'verdict', head: `## ${icon} ${title}${label ? ` · ${code(label)}` : ''}` },
  ]
  const repeatsTitle =
    report.result === 'planned' && report.plan && message.includes(describeCounts(report.plan))
  if (!repeatsTitle)
    sections.push({ rank: 'verdict', head: report.failureReason ? `**${prose(message)}**` : prose(message) })
  if (report.gate && tenseOf(report) === 'live')
    sections.push({ rank: 'verdict', head: `⏱️ ${describeWait(report.gate)}` })
  if (fix && !report.findings.some((finding) => finding.fix === fix))
    sections.push({ rank: 'cause', head: `🔧 **Fix:** ${prose(fix)}` })
  if (detail && showsValues) sections.push({ rank: 'cause', head: codeBlock(detail, DETAIL_LIMIT) })
  return sections
}

function planTitle({ result, failureReason, plan }: Report): Section[] {
  if (result === 'planned' || !plan) return []
  const title = failureReason === 'drift' ? 'To match the code again' : 'The plan now'
  return [{ rank: 'verdict', head: `### 📋 ${title}: ${describeCounts(plan)}` }]
}

function tenseOf({ result, recovery }: Report): Tense {
  if (recovery && recovery.targets.length > 0) return 'past'
  return result === 'running' && !recovery ? 'live' : 'final'
}

function warningSections(warnings: readonly string[]): Section[] {
  return warnings.map((warning, index) => ({
    rank: index < 5 ? 'cause' : 'detail',
    noun: 'warning',
    head: `⚠️ ${prose(warning, 500)}`,
  }))
}

function footer(report: Report): Section[] {
  const { commit, plan, runUrl, gate } = report
  const facts = [
    gate && tenseOf(report) !== 'live' && `watched for ${formatDuration(gate.elapsedMs)}`,
    commit && `commit ${code(shortCommit(commit))}`,
    plan && `plan ${code(plan.id)}`,
    runUrl && link('run log', runUrl),
  ].filter(Boolean)
  return [{ rank: 'verdict', head: `<sub>${['Terraform Health Gate', ...facts].join(' · ')}</sub>` }]
}
