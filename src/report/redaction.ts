import type { Redactor } from '../redaction/redactor.js'
import type { Report } from './report.js'

/** The product's own words. Programs read them, so a pattern that happens to match must not change them. */
const KEYWORD_FIELDS = new Set([
  'result',
  'failureReason',
  'command',
  'status',
  'kind',
  'title',
  'role',
  'action',
  'code',
])

const LABEL_FIELDS = ['label', 'applyCommand', 'commit', 'runUrl'] as const

/** A copy in which all free text is redacted. It comes before any rendering, which cuts and escapes text. */
export function redactReport(report: Report, redactor: Redactor): Report {
  const hide = (value: unknown): unknown => {
    if (typeof value === 'string') return redactor.redact(value)
    if (Array.isArray(value)) return value.map(hide)
    if (typeof value !== 'object' || value === null) return value
    const fields = Object.entries(value)
    return Object.fromEntries(
      fields.map(([key, field]) => [key, KEYWORD_FIELDS.has(key) ? field : hide(field)]),
    )
  }
  const redacted = hide(report) as Report
  // People copy these and programs follow them, so they are of use only while they are whole.
  for (const field of LABEL_FIELDS) if (report[field] !== undefined) redacted[field] = report[field]
  if (report.recovery?.commit !== undefined && redacted.recovery)
    redacted.recovery.commit = report.recovery.commit
  // These hashes are made from no secret, and approve the plan only while they are whole.
  if (report.plan && redacted.plan) {
    redacted.plan = { ...redacted.plan, id: report.plan.id, parts: report.plan.parts }
  }
  return redacted
}
