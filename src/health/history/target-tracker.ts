import type { Judgement } from '../judge/judgement.js'
import type { JudgedGroup } from '../judge/group.js'
import type { ReadFacts, UnreadFacts } from '../status/facts.js'
import type { Target } from '../verdict.js'
import type { Problem, View } from '../view.js'
import type { ReadError } from '../watcher.js'
import type { Baseline } from './baseline.js'
import { ConditionTimers } from './condition-timers.js'
import { GroupHistory } from './group-history.js'
import { OutageTimer } from './outage.js'

/** Remembers one target across rounds, and times its problems and its failed reads. */
export class TargetTracker {
  /** The view from the last round that read the target. */
  view: View | undefined
  /** When the target was last read. */
  readAt: number | undefined
  readonly history: GroupHistory
  readonly outage: OutageTimer
  private lastKnown: Pick<Judgement, 'target' | 'counts'>
  private readonly problemTimers: ConditionTimers
  private readonly readErrorTimers: ConditionTimers

  constructor(target: Target, baseline: Baseline | undefined, graceMs: number, now: number) {
    this.history = new GroupHistory(baseline, now)
    this.outage = new OutageTimer(target, baseline)
    this.lastKnown = { target, counts: { healthy: 0, desired: 0, instances: [] } }
    this.problemTimers = new ConditionTimers(graceMs)
    this.readErrorTimers = new ConditionTimers(graceMs)
  }

  /** Records a round that read the target, and adds which of its problems can fail it. */
  recordRead(facts: Omit<ReadFacts, 'failures'>, group: JudgedGroup | undefined, now: number): ReadFacts {
    this.lastKnown = { target: facts.target, counts: facts.counts }
    this.readAt = now
    this.readErrorTimers.observe([], now)

    const lacksInstances = group === undefined || group.running < group.required
    const failing = facts.problems.filter(
      (problem): problem is Problem & Required<Pick<Problem, 'fails'>> =>
        problem.fails !== undefined && (lacksInstances || !problem.fails.whileStalled),
    )
    this.problemTimers.observe(
      failing.map(({ code }) => code),
      now,
    )
    const failures = failing.map(({ code, message, fails }) => {
      const notBefore = fails.whileStalled ? this.history.progressAt : 0
      const overdue = this.problemTimers.hasOutlasted(code, fails.graces, now, notBefore)
      return { message, certain: fails.certainty === 'certain', overdue }
    })
    return { ...facts, failures }
  }

  /** Records a round that could not read the target. Only `denied` and `gone` are timed: the rest may clear up. */
  recordUnread(readError: ReadError, now: number): UnreadFacts {
    this.outage.pause()
    const { kind } = readError
    const isTimed = kind === 'denied' || kind === 'gone'
    if (isTimed) this.readErrorTimers.observe([kind], now)
    const overdue = isTimed && this.readErrorTimers.hasOutlasted(kind, 1, now)
    return { ...this.lastKnown, readError, overdue }
  }
}
