import { passes, type Finding } from '../health/verdict.js'
import type { Report } from './report.js'

/** Findings that say that a release is bad, but not why; the vaguest last. Any other names a cause. */
const SYMPTOMS = [
  'crash-loop',
  'probes-rejected',
  'probes-unanswered',
  'refresh-failed',
  'refresh-rolled-back',
  'outage',
  'refresh-waiting',
  'old-versions',
  'boot-log',
]

/** The main finding's fix. In an outage with no known cause, restoring service comes before any search for one. */
export function mainFix(reading: Pick<Report, 'message' | 'targets' | 'findings'>): string | undefined {
  const main = mainFinding(reading)
  const outage = reading.findings.find(({ code }) => code === 'outage')
  return (outage && main && SYMPTOMS.includes(main.code) ? outage : main)?.fix
}

/** The one finding to act on: a cause before a symptom, and among equals the one that the message states. */
export function mainFinding({
  message,
  targets,
  findings,
}: Pick<Report, 'message' | 'targets' | 'findings'>): Finding | undefined {
  const passing = new Set(targets.filter(({ status }) => passes(status)).map(({ id }) => id))
  const order = (a: Finding, b: Finding): number =>
    Number(passing.has(a.target)) - Number(passing.has(b.target)) ||
    SYMPTOMS.indexOf(a.code) - SYMPTOMS.indexOf(b.code) ||
    Number(message.includes(b.message)) - Number(message.includes(a.message))
  return findings.toSorted(order)[0]
}
