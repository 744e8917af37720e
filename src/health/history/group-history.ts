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
  /** When a new high of running or healthy instances was last seen; at first, when the group was. */
  progressAt: number
  private readonly startupTimes = new StartupTimes()
  private longestStepMs: number | undefined
  private high: { running: number; healthy: number } | undefined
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

    const high = this.high ?? { running, healthy: counts.healthy }
    if (running > high.running || counts.healthy > high.healthy) {
      this.longestStepMs = Math.max(this.longestStepMs ?? 0, now - this.progressAt)
      this.progressAt = now
    }
    this.high = { running: Math.max(running, high.running), healthy: Math.max(counts.healthy, high.healthy) }

    if (ready) this.lastPass = { keys: new Set(good.map(({ key }) => key)), desired: view.desired }
    this.resized = !ready && (this.resized || view.desired !== this.lastPass?.desired)
  }

  /** Whether it lacks healthy instances, and its last step is older than its earlier ones would lead one to expect. */
  hasStalled(group: JudgedGroup, now: number, graceMs: number): boolean {
    if (group.view.paused) return false
    if (group.counts.healthy >= group.counts.desired || this.isOnlyScaling(group)) return false
    return (
      this.longestStepMs === undefined || now - this.progressAt >= 2 * Math.max(graceMs, this.longestStepMs)
    )
  }

  hasSickNewcomer({ members }: JudgedGroup, now: number): boolean {
    return members.some(
      ({ member, verdict }) =>
        verdict.sick && member.current && !member.unsettled && !this.startupTimes.isStarting(member.key, now),
    )
  }

  /** Whether a group that had passed now waits only for instances that routine scaling adds or removes. */
  isOnlyScaling({ view, members }: JudgedGroup): boolean {
    if (!this.lastPass || !this.resized || !view.autoscaled || view.rolling !== undefined) return false
    const { keys, desired } = this.lastPass
    const serving = members.filter(({ member }) => !member.leaving)
    const kept = serving.filter(({ member, verdict }) => keys.has(member.key) && passes(verdict.status))
    const waitsForNewcomers = serving.every(
      ({ member, verdict }) =>
        passes(verdict.status) ||
        (!keys.has(member.key) && member.current && !member.restarting && !failsOwnCheck(member)),
    )
    return waitsForNewcomers && keys.size - kept.length <= Math.max(0, desired - view.desired)
  }
}

function failsOwnCheck({ check, unsettled }: Member): boolean {
  return unsettled === undefined && check?.health === 'sick'
}
