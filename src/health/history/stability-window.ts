/** The time for which a condition has been seen to hold, such as that every target passes. */
export class StabilityWindow {
  private bankedMs = 0
  /** The current run of rounds that show it: from the end of its first to the start of its last. */
  private run: { from: number; to: number } | undefined
  private openedAt: number | undefined
  private paused = false

  hold(roundStartedAt: number, roundEndedAt: number): void {
    const from = this.run?.from ?? roundEndedAt
    this.run = { from, to: Math.max(from, roundStartedAt) }
    this.openedAt ??= roundEndedAt
  }

  /** A round that could not be read proves nothing, so the time around it does not count. */
  pause(): void {
    this.bankedMs = this.heldMs
    this.paused = this.openedAt !== undefined
    this.run = undefined
  }

  restart(): void {
    this.bankedMs = 0
    this.run = undefined
    this.openedAt = undefined
    this.paused = false
  }

  get isOpen(): boolean {
    return this.openedAt !== undefined
  }

  get heldMs(): number {
    return this.bankedMs + (this.run ? this.run.to - this.run.from : 0)
  }

  /** When a round could complete the window; undefined unless it is running. */
  closesAt(requiredMs: number): number | undefined {
    return this.run && this.run.from + requiredMs - this.bankedMs
  }

  /** Whether the window would be complete by now, had every round been read. */
  isHeldUpByPauses(requiredMs: number, now: number): boolean {
    return this.paused && now - (this.openedAt ?? now) >= requiredMs
  }
}
