import type { ServiceView } from '../../health/view.js'
import { withoutUser } from '../../redaction/url-secrets.js'

/**
 * A URL's reply, or why it gave none. No reply makes a URL unhealthy, whereas a cloud API that gives none
 * only leaves its target unread.
 */
export type Answer = { status: number; location: string | undefined } | { error: string }

export function judgeUrl(answer: Answer): ServiceView {
  const view = { role: 'service' as const, healthy: false, problems: [] }
  if ('error' in answer) return { ...view, reason: `does not answer: ${answer.error}` }
  const reason = `answers ${answer.status}`
  if (answer.status >= 200 && answer.status < 300) return { ...view, healthy: true, reason }
  if (answer.location === undefined) return { ...view, reason: `${reason}, not 2xx` }
  return {
    ...view,
    reason: `${reason}; the redirect to ${withoutUser(answer.location).replace(/[?#].*/, '')} is not followed`,
  }
}
