import { hasOutage } from '../report/impact.js'
import type { Report } from '../report/report.js'

/** Decides which progress is worth an edit of the comment, and how soon. */
export class ProgressFilter {
  private shown: string | undefined
  private hasShownOutage = false

  /** Returns `none` if only the time has changed. `report` already includes `facts`. */
  editFor(facts: Partial<Report>, report: Report): 'none' | 'normal' | 'urgent' {
    const state = JSON.stringify([
      facts.message,
      facts.targets,
      facts.findings,
      facts.recovery,
      facts.applying,
    ])
    // Only the first outage is urgent, so that a flapping fleet cannot use up GitHub's limit on requests.
    const isUrgent = !this.hasShownOutage && hasOutage(report)
    this.hasShownOutage ||= isUrgent
    if (state === this.shown) return 'none'
    this.shown = state
    return isUrgent ? 'urgent' : 'normal'
  }
}
