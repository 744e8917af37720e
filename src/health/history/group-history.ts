import type { Baseline } from './baseline.js'
import type { JudgedGroup } from '../judge/group.js'
import { InstanceRebuilds } from './instance-rebuilds.js'
import { StartupTimes } from './startup-times.js'
import { passes } from '../verdict.js'
import type { Member } from '../view.js'

/** What the gate remembers of one group between rounds. */
export class GroupHistory {
  readonly rebuilds: InstanceRebuilds
  readonly provenVersions = new Set<string>()
  /**
   * When the count of running or healthy instances last reached a new maximum. It starts as the time of the
   * first round.
   */
  progressAt: number
  private readonly startupTimes = new StartupTimes()
  private longestStepMs: number | undefined
  private peak: { running: number; healthy: number } | undefined
  private lastPass: { keys: Set<string>; desired: number } | undefined
  private resized = false

  constructor(baseline: Baseline | undefined, now: number) {
    this.rebuilds = new InstanceRebuilds(baseline?.buildIds)
    this.progressAt = now
  }

  observe({ view, counts, ready, members, running }: JudgedGroup, now: number): void {
    this.startupTimes.observe(members, now)
    const good = members.filter((judged) => passes(judged.verdict.status)).map(({ member }) => member)
    for (const { version } of good) if (version !== undefined) this.provenVersions.add(version)

    const peak = this.peak ?? { running, healthy: counts.healthy }
    if (running > peak.running || counts.healthy > peak.healthy) {
      this.longestStepMs = Math.max(this.longestStepMs ?? 0, now - this.progressAt)
      this.progressAt = now
    }
    this.peak = { running: Math.max(running, peak.running), healthy: Math.max(counts.healthy, peak.healthy) }

    if (ready) this.lastPass = { keys: new Set(good.map(({ key }) => key)), desired: view.desired }
    this.resized = !ready && (this.resized || view.desired !== this.lastPass?.desired)
  }

  /**
   * Whether the group lacks healthy instances and has stopped making progress: it never made any, or has made
   * none for twice its longest step so far, and at least two grace periods.
   */
  hasStalled(group: JudgedGroup, now: number, graceMs: number): boolean {
    if (group.view.paused) return false
    if (group.counts.healthy >= group.counts.desired || this.isOnlyScaling(group)) return false
    return (
      this.longestStepMs === undefined || now - this.progressAt >= 2 * Math.max(graceMs, this.longestStepMs)
    )
  }

  hasUnhealthyNewInstance({ members }: JudgedGroup, now: number): boolean {
    return members.some(
      ({ member, verdict }) =>
        verdict.sick && member.current && !member.unsettled && !this.startupTimes.isStarting(member.key, now),
    )
  }

  /** Whether a group that passed earlier is waiting only for instances that autoscaling adds or removes. */
  isOnlyScaling({ view, members }: JudgedGroup): boolean {
    if (!this.lastPass || !this.resized || !view.autoscaled || view.rolling !== undefined) return false
    const { keys, desired } = this.lastPass
    const staying = members.filter(({ member }) => !member.leaving)
    const kept = staying.filter(({ member, verdict }) => keys.has(member.key) && passes(verdict.status))
    const waitsOnlyForAdded = staying.every(
      ({ member, verdict }) =>
        passes(verdict.status) ||
        (!keys.has(member.key) && member.current && !member.restarting && !failsOwnCheck(member)),
    )
    return waitsOnlyForAdded && keys.size - kept.length <= Math.max(0, desired - view.desired)
  }
}

function failsOwnCheck({ check, unsettled }: Member): boolean {
  return unsettled === undefined && check?.health === 'sick'
}
