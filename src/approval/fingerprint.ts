import type { CommentMode } from '../config/config.js'
import type { Fingerprint, PartDetail, PlanSummary } from '../core/plan.js'
import type { Redactor } from '../redaction/redactor.js'

/**
 * The part of a plan that may be stored. Its names are redacted here, since that is impossible once it is
 * encoded.
 */
export function redactedFingerprint(
  { id, parts, details, ignoredParts, hasChanges }: PlanSummary,
  redactor: Redactor,
  mode: CommentMode,
): Fingerprint {
  const redact = (name: string): string => redactor.redact(name)
  const rename = <T>(items: Record<string, T>, change: (item: T) => T = (item) => item): Record<string, T> =>
    Object.fromEntries(Object.entries(items).map(([name, item]) => [redact(name), change(item)]))
  const redactDetail = (detail: PartDetail): PartDetail => ({
    ...detail,
    // A summary comment shows no values, so its record keeps no hashes: a short value could be guessed from
    // one.
    hashes: rename(detail.hashes, (hash) => (mode === 'summary' ? null : hash)),
    time: detail.time?.map(redact),
    caller: detail.caller?.map(redact),
  })
  return {
    id,
    parts: rename(parts),
    ...(details && { details: rename(details, redactDetail) }),
    ...(ignoredParts && { ignoredParts: rename(ignoredParts), ...(!hasChanges && { isEmpty: true }) }),
  }
}
