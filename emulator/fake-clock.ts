import type { Clock } from '../src/core/clock.js'

/**
 * Time that passes only when someone sleeps, so that a 30-minute gate takes moments.
 * A request that hangs never lets it pass: test those on the system clock.
 */
export class FakeClock implements Clock {
  private alarms = new Set<{ at: number; ring: () => void }>()

  constructor(private time = Date.parse('2026-03-02T10:00:00Z')) {}

  now = () => this.time

  advance(ms: number) {
    this.time += ms
    for (const alarm of this.alarms) {
      if (alarm.at > this.time) continue
      this.alarms.delete(alarm)
      alarm.ring()
    }
  }

  async sleep(ms: number, signal?: AbortSignal) {
    const wake = this.time + ms
    await new Promise((resolve) => setImmediate(resolve))
    while (this.time < wake && !signal?.aborted) {
      const next = Math.min(wake, ...[...this.alarms].map((alarm) => alarm.at))
      this.advance(Math.max(0, next - this.time))
    }
  }

  after(ms: number, ring: () => void) {
    const alarm = { at: this.time + ms, ring }
    this.alarms.add(alarm)
    return () => void this.alarms.delete(alarm)
  }
}
