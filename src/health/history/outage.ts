import type { Baseline } from './baseline.js'
import type { JudgedGroup, JudgedMember } from '../judge/group.js'
import { RECHECKING } from '../judge/balancer-health.js'
import type { Target } from '../verdict.js'
import { StabilityWindow } from './stability-window.js'

/** Times a group's outage: how long it has had no serving instance, after it had one. */
export class OutageTimer {
  private readonly window = new StabilityWindow()
  /**
   * False after an apply to a group that was new, down or unread before the apply. Such a group is never in
   * an outage, because nothing shows that it lost service.
   */
  private readonly canHaveOutage: boolean
  private hasServed: boolean

  /**
   * The baseline is searched by Terraform address too, because a group that the apply replaced has a new id.
   */
  constructor({ id, address = id }: Target, baseline: Baseline | undefined) {
    this.hasServed = baseline !== undefined && (baseline.serving.has(id) || baseline.serving.has(address))
    this.canHaveOutage = this.hasServed || baseline === undefined
  }

  /**
   * Records one round, and returns the outage's length if that round shows one.
   * `checksRead` is false when a load balancer that may check the group could not be read.
   */
  observe(group: JudgedGroup, checksRead: boolean, now: number): number | undefined {
    const { serving } = group.counts
    if (serving === 0 && !group.ready && !isMeantToBeEmpty(group)) {
      if (!this.hasServed) return undefined
      if (!group.members.some((member) => mayServe(member, group))) {
        this.window.hold(now, now)
        return this.window.heldMs
      }
      this.pause()
    } else if (checksRead) {
      // A group that has scaled to zero must serve again first, so that its next start is no outage.
      this.hasServed = this.canHaveOutage && (serving ?? 0) > 0
      this.window.restart()
    } else {
      this.pause()
    }
    return undefined
  }

  /** Stops the timer and keeps its time, for a round that shows neither an outage nor a recovery. */
  pause(): void {
    this.window.pause()
  }
}

function isMeantToBeEmpty({ view }: JudgedGroup): boolean {
  return view.desired === 0 && view.whenEmpty !== 'wrong'
}

/** Whether one check accepts the instance and none rejects it, as when a new load balancer has yet to report. */
function mayServe({ member, verdict }: JudgedMember, { view }: JudgedGroup): boolean {
  if (!member.running || member.leaving || verdict.sick) return false
  return (
    (view.checked && member.check?.health === 'healthy') ||
    verdict.balancers.some(({ healthy, state }) => healthy || state === RECHECKING)
  )
}
