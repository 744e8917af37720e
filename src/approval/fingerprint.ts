import type { CommentMode } from '../config/config.js'
import type { Fingerprint, PartDetail, PlanSummary } from '../core/plan.js'
import type { Redactor } from '../redaction/redactor.js'

/** What may be stored of a plan. It gets encoded, so the names in it are redacted beforehand. */
export function redactedFingerprint(
  { id, parts, details }: PlanSummary,
  redactor: Redactor,
  mode: CommentMode,
): Fingerprint {
  const redact = (name: string): string => redactor.redact(name)
  const rename = <T>(items: Record<string, T>, change: (item: T) => T = (item) => item): Record<string, T> =>
    Object.fromEntries(Object.entries(items).map(([name, item]) => [redact(name), change(item)]))
  const redactDetail = (detail: PartDetail): PartDetail => ({
    ...detail,
    // A summary comment shows no values, and a short one could be guessed from its hash.
    hashes: rename(detail.hashes, (hash) => (mode === 'summary' ? null : hash)),
    time: detail.time?.map(redact),
    caller: detail.caller?.map(redact),
  })
  return { id, parts: rename(parts), ...(details && { details: rename(details, redactDetail) }) }
}
