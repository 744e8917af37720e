import { formatDuration } from '../../core/duration.js'
import type { GateSettings } from '../../config/gate-settings.js'
import type { JudgedGroup } from '../judge/group.js'
import type { GroupHistory } from './group-history.js'
import { worstFirst } from '../judge/instance.js'
import { outageFinding, type OutageTimer } from './outage.js'
import { GRACE_POLLS, ConditionTimers } from './condition-timers.js'
import { passes, type Finding, type Target, type TargetVerdict } from '../verdict.js'
import type { Problem, View } from '../view.js'
import type { ReadError } from '../watcher.js'

/** One target's verdict in one round, once its history has been weighed. */
export interface TargetState {
  verdict: TargetVerdict
  findings: Finding[]
  /** Set when it ends the gate. */
  ends?: 'health-failed' | 'cloud-access'
}

/** What the gate knows of one target across rounds. It decides when a problem has lasted long enough. */
export class TargetTracker {
  view: View | undefined
  /** When it was last read. */
  readAt: number | undefined
  private verdict: TargetVerdict | undefined
  private readonly problems: ConditionTimers
  private readonly refusals: ConditionTimers

  constructor(
    readonly target: Target,
    readonly history: GroupHistory,
    readonly outage: OutageTimer,
    private readonly settings: GateSettings,
  ) {
    this.problems = new ConditionTimers(GRACE_POLLS * settings.pollIntervalMs)
    this.refusals = new ConditionTimers(GRACE_POLLS * settings.pollIntervalMs)
  }

  record(
    verdict: TargetVerdict,
    problems: readonly Problem[],
    group: JudgedGroup | undefined,
    now: number,
  ): TargetState {
    this.verdict = verdict
    this.readAt = now
    this.refusals.observe([], now)

    const short = group === undefined || group.running < group.required
    const threats = problems.filter(({ fails }) => fails && (short || !fails.whileStalled))
    this.problems.observe(
      threats.map(({ code }) => code),
      now,
    )
    const findings = problems.map(({ code, message, fix }) => ({
      code,
      target: this.target.id,
      message,
      fix,
    }))
    const { outageMs } = verdict
    const { maxOutageMs } = this.settings
    if (outageMs !== undefined) findings.push(outageFinding(this.target, maxOutageMs !== undefined))

    const fatal = threats.find((problem) => this.isFatal(problem, now))
    if (fatal) return { verdict: failed(verdict, fatal.message), findings, ends: 'health-failed' }

    const certain = threats.find(({ fails }) => fails?.certainty === 'certain')
    if (outageMs !== undefined && maxOutageMs !== undefined && outageMs >= maxOutageMs) {
      const reason = `the outage has reached max-outage (${formatDuration(maxOutageMs)}); ${certain?.message ?? verdict.reason}`
      return { verdict: failed(verdict, reason), findings, ends: 'health-failed' }
    }
    if (certain) return { verdict: { ...verdict, status: 'converging', reason: certain.message }, findings }
    return { verdict, findings }
  }

  /** Being unable to read is neither health nor ill health; only a lasting refusal ends the gate. */
  recordUnread(error: ReadError, now: number): TargetState {
    this.outage.pause()
    const refused = error.kind === 'denied' || error.kind === 'gone'
    if (refused) this.refusals.observe([error.kind], now)
    const lasting = refused && this.refusals.hasOutlasted(error.kind, 1, now)

    const { target } = this
    const known = this.verdict ?? {
      ...target,
      healthy: 0,
      desired: 0,
      instances: [],
    }
    const reason = `${UNREAD_REASONS[error.kind]}: ${error.message}`
    const verdict: TargetVerdict = {
      ...known,
      status: 'converging',
      reason,
      outageMs: undefined,
      unread: true,
    }
    if (!refused) return { verdict, findings: [] }

    const gone = error.kind === 'gone'
    const finding = {
      code: gone ? 'target-gone' : 'access-denied',
      target: target.id,
      message: error.message,
      fix: error.fix ?? (gone ? GONE_FIX : DENIED_FIX),
    }
    if (!lasting) return { verdict, findings: [finding] }
    return {
      verdict: { ...verdict, status: 'failed' },
      findings: [finding],
      ends: gone ? 'health-failed' : 'cloud-access',
    }
  }

  private isFatal({ code, fails }: Problem, now: number): boolean {
    if (!fails || (fails.certainty === 'heuristic' && !this.settings.failFast)) return false
    return this.problems.hasOutlasted(
      code,
      fails.graces,
      now,
      fails.whileStalled ? this.history.progressAt : 0,
    )
  }
}

const UNREAD_REASONS: Record<ReadError['kind'], string> = {
  transient: 'cannot be read',
  'rate-limited': 'cannot be read',
  denied: 'cannot be read',
  gone: 'does not exist',
  changed: 'changed while it was read',
}
const GONE_FIX = 'Check its name and location, and whether something else deleted it.'
const DENIED_FIX = 'Give the job credentials that may read it, or name another identity in health-identity.'

/** New instances that have not come up by now never will, even those that are between two repairs. */
function failed(verdict: TargetVerdict, reason: string): TargetVerdict {
  const instances = verdict.instances.map((instance) =>
    instance.sick || (instance.current && !passes(instance.status))
      ? { ...instance, status: 'failed' as const, sick: true }
      : instance,
  )
  return { ...verdict, status: 'failed', reason, instances: worstFirst(instances) }
}
