import type { JudgedMember } from '../judge/group.js'
import { passes } from '../verdict.js'

/**
 * Tells an instance that is still starting from one that is broken. Checks reject both, so the measure
 * is how long the group's other instances were rejected before they passed.
 */
export class StartupTimes {
  /** When each was first seen sick; -Infinity once it has passed, since a relapse is no start. */
  private onsets = new Map<string, number>()
  private longestStartMs: number | undefined

  observe(members: readonly JudgedMember[], now: number): void {
    const onsets = new Map<string, number>()
    for (const { member, verdict } of members.filter(({ member }) => member.current)) {
      const onset = this.onsets.get(member.key) ?? (verdict.sick ? now : undefined)
      if (!passes(verdict.status)) {
        if (onset !== undefined) onsets.set(member.key, onset)
        continue
      }
      if (onset !== undefined && onset !== -Infinity)
        this.longestStartMs = Math.max(this.longestStartMs ?? 0, now - onset)
      onsets.set(member.key, -Infinity)
    }
    this.onsets = onsets
  }

  isStarting(key: string, now: number): boolean {
    return now - (this.onsets.get(key) ?? -Infinity) < 2 * (this.longestStartMs ?? 0)
  }
}
