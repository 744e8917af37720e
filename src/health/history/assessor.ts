import type { GateSettings } from '../../config/gate-settings.js'
import type { Baseline } from './baseline.js'
import { TargetTracker, type TargetState } from './target-tracker.js'
import { coversTarget } from '../globs.js'
import type { JudgedGroup } from '../judge/group.js'
import { GroupHistory } from './group-history.js'
import { join, type Seen } from '../judge/join.js'
import { OutageTimer } from './outage.js'
import type { ReadResult } from '../loop/target-set.js'
import { applyUnverified, nothingRan } from '../judge/unverified.js'
import { passes, type Target, type TargetVerdict } from '../verdict.js'
import type { View } from '../view.js'
import type { Reading } from '../watcher.js'

/** One target in one round. */
export interface Entry extends TargetState {
  tracker: TargetTracker
  reading?: Reading
  group?: JudgedGroup
  /** True when it would pass as `unverified`. If require-health-checks fails it, the release is not to blame. */
  lacksProofOnly?: boolean
}

/** Turns each round's readings into verdicts, in the light of the rounds before. It does no I/O. */
export class Assessor {
  private readonly trackers = new Map<string, TargetTracker>()

  constructor(
    private readonly settings: GateSettings,
    private readonly baseline: Baseline | undefined,
    private readonly startedAt: number,
  ) {}

  assess(results: readonly ReadResult[], now: number): Entry[] {
    const seen = results.flatMap((result) => this.see(result, now))
    const { verdicts, groups } = join(
      seen,
      this.settings.minHealthy,
      (id, key) => this.trackers.get(id)?.history.rebuilds.ageMs(key, now) ?? 0,
    )
    const unread = results.flatMap(({ target, error }) => (error ? this.trackerOf(target, now) : []))
    const whole = unread.length === 0

    const entries = results.flatMap(({ target, reading, error }): Entry[] => {
      const tracker = this.trackerOf(target, now)
      if (error) return [{ tracker, ...tracker.recordUnread(error, now) }]
      const verdict = verdicts.get(target.id)
      if (!verdict) return []
      const group = groups.get(target.id)
      // An unread load balancer may be the very health check that a group seems to lack.
      if (group && (whole || group.view.checked)) tracker.history.observe(group, now)
      const checksRead = !unread.some(({ view }) => mayCheck(view, target))
      const outageMs = group && tracker.outage.observe(group, checksRead, now)
      const found = [
        ...(tracker.view?.problems ?? []),
        ...(group ? nothingRan(group, tracker.history.provenVersions) : []),
      ]
      const capped = applyUnverified({ ...verdict, outageMs }, found, {
        required: this.settings.requireHealthChecks,
        allRead: whole,
      })
      const lacksProofOnly = capped.verdict.status === 'unverified' && !found.some(({ fails }) => fails)
      return [
        {
          tracker,
          reading,
          group,
          lacksProofOnly,
          ...tracker.record(capped.verdict, capped.problems, group, now),
        },
      ]
    })
    return spreadAlongLinks(entries)
  }

  private see({ target, reading, isLinked }: ReadResult, now: number): Seen[] {
    if (!reading) return []
    const tracker = this.trackerOf(target, now)
    const view = reading.judge({
      applied: this.baseline !== undefined,
      rolloutAgeMs: now - (this.baseline?.takenAt ?? this.startedAt),
      earlierEvents: this.baseline?.events.get(target.id),
      checkVersions: !coversTarget(this.settings.allowOldVersions, target),
      provenVersions: tracker.history.provenVersions,
    })
    tracker.view = view
    if (view.role === 'group') tracker.history.rebuilds.observe(view.members, now)
    return isLinked && isIdle(view) ? [] : [{ target, view }]
  }

  private trackerOf(target: Target, now: number): TargetTracker {
    const tracker =
      this.trackers.get(target.id) ??
      new TargetTracker(
        target,
        new GroupHistory(this.baseline, now),
        new OutageTimer(target, this.baseline),
        this.settings,
      )
    this.trackers.set(target.id, tracker)
    return tracker
  }
}

/** Whether an unread target may check the group, to judge by its last view. One that was never read may. */
function mayCheck(view: View | undefined, group: Target): boolean {
  return view === undefined || (view.role === 'balancer' && view.groups.includes(group.id))
}

/** A load balancer that sends nothing to the group that brought it has no say. */
function isIdle(view: View): boolean {
  return (
    view.role === 'balancer' && view.idle !== undefined && view.groups.length + view.endpoints.length === 0
  )
}

/** A load balancer fails or waits with its groups, and neither side passes while the other is unread. */
function spreadAlongLinks(entries: readonly Entry[]): Entry[] {
  const before = new Map(entries.map(({ verdict }) => [verdict.id, verdict]))
  const after = new Map(before)
  const amend = (id: string, change: Partial<TargetVerdict>): void => {
    const verdict = after.get(id)
    if (verdict && verdict.status !== 'failed') after.set(id, { ...verdict, ...change })
  }

  for (const { tracker, verdict: balancer } of entries) {
    if (tracker.view?.role !== 'balancer') continue
    for (const group of tracker.view.groups.flatMap((id) => before.get(id) ?? [])) {
      if (balancer.unread) {
        if (passes(group.status)) amend(group.id, blindTo(balancer))
      } else if (group.unread) {
        if (passes(balancer.status) || balancer.desired === 0) amend(balancer.id, blindTo(group))
      } else if (group.status === 'failed') {
        amend(balancer.id, { status: 'failed', reason: `its group ${group.name} failed` })
      } else if (passes(balancer.status) && !passes(group.status)) {
        amend(balancer.id, { status: 'converging', reason: `waiting for ${group.name}` })
      } else if (balancer.status === 'healthy' && balancer.desired === 0 && group.status === 'unverified') {
        if (after.get(balancer.id)?.status === 'healthy') amend(balancer.id, { status: 'unverified' })
      }
    }
  }
  return entries.map((entry) => ({ ...entry, verdict: after.get(entry.verdict.id) ?? entry.verdict }))
}

function blindTo(other: TargetVerdict): Partial<TargetVerdict> {
  return { status: 'converging', reason: `${other.name} ${other.reason}`, unread: true }
}
