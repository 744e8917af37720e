import type { JudgedMember } from '../judge/group.js'
import { passes } from '../verdict.js'

/**
 * Tells an instance that is still starting from one that is broken, since health checks reject both. A new
 * instance gets twice as long to start as the slowest of the others needed.
 */
export class StartupTimes {
  /**
   * When a check first rejected each instance. It is -Infinity once the instance has passed, so that a later
   * failure gets no time to start.
   */
  private firstRejections = new Map<string, number>()
  private longestStartMs: number | undefined

  observe(members: readonly JudgedMember[], now: number): void {
    const firstRejections = new Map<string, number>()
    for (const { member, verdict } of members.filter(({ member }) => member.current)) {
      const rejectedAt = this.firstRejections.get(member.key) ?? (verdict.sick ? now : undefined)
      if (!passes(verdict.status)) {
        if (rejectedAt !== undefined) firstRejections.set(member.key, rejectedAt)
        continue
      }
      if (rejectedAt !== undefined && rejectedAt !== -Infinity)
        this.longestStartMs = Math.max(this.longestStartMs ?? 0, now - rejectedAt)
      firstRejections.set(member.key, -Infinity)
    }
    this.firstRejections = firstRejections
  }

  isStarting(key: string, now: number): boolean {
    return now - (this.firstRejections.get(key) ?? -Infinity) < 2 * (this.longestStartMs ?? 0)
  }
}
