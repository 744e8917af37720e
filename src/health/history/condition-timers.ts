/**
 * A grace period is how long a problem may last before it counts: this many poll intervals, and at least
 * GRACE_ROUNDS rounds.
 */
export const GRACE_POLLS = 15
const GRACE_ROUNDS = 3

/** How long each of one target's conditions has lasted without a break. */
export class ConditionTimers {
  private timers = new Map<string, { since: number; rounds: number }>()

  constructor(private readonly graceMs: number) {}

  /** Records one round's conditions, and drops the timer of any other. */
  observe(conditions: readonly string[], now: number): void {
    this.timers = new Map(
      conditions.map((condition) => {
        const { since, rounds } = this.timers.get(condition) ?? { since: now, rounds: 0 }
        return [condition, { since, rounds: rounds + 1 }]
      }),
    )
  }

  /**
   * Whether the condition has lasted `graces` grace periods, and at least two rounds. Time before `notBefore`
   * does not count.
   */
  hasOutlasted(condition: string, graces: number, now: number, notBefore = 0): boolean {
    const timer = this.timers.get(condition)
    if (!timer || timer.rounds < Math.max(2, graces * GRACE_ROUNDS)) return false
    return now - Math.max(timer.since, notBefore) >= graces * this.graceMs
  }
}
