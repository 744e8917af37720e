import { formatDuration } from '../core/duration.js'
import { headlineOf } from '../report/headline.js'
import { describeWait } from '../report/progress.js'
import type { Report } from '../report/report.js'
import { cell, paragraph, type Line } from './line.js'
import { targetLines } from './table.js'

const FINAL_ROWS = 50

/** What a terminal shows while the gate runs, in at most `height` lines. */
export function liveLines({ targets, findings, gate }: Report, height: number): Line[] {
  const notHealthy = targets.filter(({ status }) => status !== 'healthy').length
  const causes = findings
    .toSorted((a, b) => Number(b.code === 'outage') - Number(a.code === 'outage'))
    .slice(0, 3)
    .map(({ message }): Line => [{ text: `! ${cell(message)}`, colour: 'yellow' }])
  const room = height - 1 - causes.length - targets.length
  const rows = Math.max(1, Math.floor(room / Math.max(1, notHealthy)) - 1)
  const wait: Line = [{ text: gate ? describeWait(gate) : '', colour: 'bold' }]
  return [wait, ...causes, ...targetLines(targets, rows)].slice(0, height)
}

/** What is printed when the gate ends. The verdict comes last, so that it is next to the prompt. */
export function finalLines(report: Report): Line[] {
  const { targets, findings, gate, result, message, fix, detail } = report
  const causes = findings.flatMap((finding) => [
    [{ text: `${finding.code}: `, colour: 'bold' as const }, { text: cell(finding.message) }],
    ...(finding.detail ? paragraph(finding.detail, '    ') : []),
    ...paragraph(`Fix: ${finding.fix}`, '  '),
  ])
  const colour = result === 'healthy' ? 'green' : result === 'unverified' ? 'yellow' : 'red'
  const { title } = headlineOf(report)
  const verdict: Line[] = [
    [
      { text: message.startsWith(title) ? '' : `${title}. `, colour },
      { text: cell(message) },
      { text: gate ? ` (${formatDuration(gate.elapsedMs)})` : '', colour: 'dim' },
    ],
    ...[fix, detail].flatMap((text) => (text ? paragraph(text) : [])),
  ]
  const blocks = [targetLines(targets, FINAL_ROWS), causes].filter((block) => block.length > 0)
  return [...blocks.flatMap((block) => [...block, []]), ...verdict]
}
