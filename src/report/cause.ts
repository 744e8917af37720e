import { passes, type Finding } from '../health/verdict.js'
import type { Report } from './report.js'

/**
 * Codes of findings that show that a release is bad, but not why, with the vaguest last. Any other code names
 * a cause.
 */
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

/**
 * The main finding's fix. In an outage with no known cause it is the outage's fix, because restoring service
 * comes first.
 */
export function mainFix(health: Pick<Report, 'message' | 'targets' | 'findings'>): string | undefined {
  const main = mainFinding(health)
  const outage = health.findings.find(({ code }) => code === 'outage')
  return (outage && main && SYMPTOMS.includes(main.code) ? outage : main)?.fix
}

/**
 * Picks the finding to act on. It prefers a target that does not pass, then a cause to a symptom, then the
 * finding that the message states.
 */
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
