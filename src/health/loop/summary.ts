// What one round's entries add up to. Pure.
import { formatDuration } from '../../core/duration.js'
import type { GateSettings } from '../../config/gate-settings.js'
import { excerpt, listSome, plural } from '../../core/words.js'
import type { Entry } from '../history/assessor.js'
import { passes, type GateOutcome, type TargetVerdict } from '../verdict.js'

const AUTO_WINDOW_MS = 30_000
const MAX_AUTO_WINDOW_MS = 5 * 60_000
const MAX_MESSAGE_LENGTH = 1500

export function requiredWindowMs(
  entries: readonly Entry[],
  settings: GateSettings,
  applied: boolean,
): number {
  if (entries.every(({ tracker: { view } }) => view?.role === 'service' && view.isConstant)) return 0
  if (settings.stableForMs !== 'auto') return settings.stableForMs
  const notices = applied ? entries.map(({ tracker }) => tracker.view?.noticeMs ?? 0) : []
  return Math.min(Math.max(AUTO_WINDOW_MS, ...notices), MAX_AUTO_WINDOW_MS, settings.timeoutMs / 2)
}

/** Whether a target that was read fails to pass, for another reason than routine scaling. */
export function hasRelapsed(entries: readonly Entry[]): boolean {
  return entries.some(
    (entry) => !passes(entry.verdict.status) && !entry.verdict.unread && !isOnlyScaling(entry),
  )
}

function isOnlyScaling({ tracker, group, verdict }: Entry): boolean {
  if (tracker.view?.problems.some(({ fails }) => fails?.certainty === 'certain')) return false
  if (group) return tracker.history.isOnlyScaling(group)
  // A load balancer that only waits for its groups leaves the decision to them.
  const hasGroups = tracker.view?.role === 'balancer' && tracker.view.groups.length > 0
  return hasGroups && verdict.instances.every(({ status }) => passes(status))
}

/** The target that ends the gate first, then causes before their effects. */
export function worstTargetsFirst(entries: readonly Entry[]): Entry[] {
  const rank = ({ verdict, ends, reading }: Entry): number => {
    if (ends) return ends === 'health-failed' ? 0 : 1
    if (passes(verdict.status)) return verdict.status === 'unverified' ? 7 : 8
    if (verdict.unread) return reading ? 6 : 5
    if (verdict.instances.some(({ sick }) => sick)) return 2
    return verdict.role === 'balancer' ? 4 : 3
  }
  const isBalancer = ({ verdict }: Entry): number => Number(verdict.role === 'balancer')
  return entries.toSorted((a, b) => rank(a) - rank(b) || isBalancer(a) - isBalancer(b))
}

/** One sentence on targets that are sorted worst first, after one on any outage. `waitedMs` is given at a timeout. */
export function headline(targets: readonly TargetVerdict[], waitedMs?: number): string {
  const [worst] = targets
  if (!worst) return 'There is nothing to gate: no instance group, load balancer or URL was found'
  if (worst.status === 'healthy') return allHealthy(targets)
  const after = waitedMs === undefined ? '' : ` after ${formatDuration(waitedMs)}`
  const subject = worst.reason.startsWith(`${worst.name} `) ? '' : `${worst.name}: `
  const down = inOutage(targets).map(({ name }) => name)
  const outage = down.length > 0 ? `No instance of ${listSome(down)} serves. ` : ''
  return excerpt(outage + subject + worst.reason.replace(/;|$/, `${after}$&`), MAX_MESSAGE_LENGTH)
}

export function inOutage(targets: readonly TargetVerdict[]): TargetVerdict[] {
  return targets.filter(({ outageMs }) => outageMs !== undefined)
}

function allHealthy(targets: readonly TargetVerdict[]): string {
  const groups = targets.filter(({ role }) => role === 'group')
  const subjects = groups.length > 0 ? groups : targets
  const names = listSome(subjects.map(({ name }) => name))
  if (subjects.length === 1) return `${names}: ${subjects[0]?.reason ?? ''}`
  if (groups.length === 0) return `${names}: healthy`
  const instances = groups.flatMap((group) => group.instances).filter(({ status }) => passes(status))
  return `${names}: ${plural(instances.length, 'instance')} healthy`
}

/** See GateOutcome.fleets. */
export function fleetsByProof(
  entries: readonly Entry[],
  knownSick: ReadonlySet<string>,
): GateOutcome['fleets'] {
  const groups = entries.filter(({ verdict }) => verdict.role === 'group')
  const isProven = ({ verdict, group }: Entry): boolean =>
    !knownSick.has(verdict.id) &&
    (verdict.status === 'healthy' || (group?.view.managedService === true && verdict.healthy > 0))
  const addresses = (chosen: Entry[]): string[] => chosen.map(({ verdict }) => verdict.address ?? verdict.id)
  // With no group, a passing URL or load balancer is the only sign of health that a release can have.
  const vouching = groups.length > 0 ? groups : entries
  return {
    proven: addresses(vouching.filter(isProven)),
    unproven: addresses(groups.filter((entry) => !isProven(entry))),
  }
}

/** See GateOutcome.culprits. Only a timeout shows that a group has stalled, so only then is `graceMs` given. */
export function failedGroups(entries: readonly Entry[], now: number, graceMs?: number): string[] {
  const isAtFault = ({ ends, group, lacksProofOnly, tracker: { history } }: Entry): boolean =>
    group !== undefined &&
    ((ends !== undefined && !lacksProofOnly) ||
      history.hasSickNewcomer(group, now) ||
      (graceMs !== undefined && history.hasStalled(group, now, graceMs)))
  return entries
    .filter((entry) => !passes(entry.verdict.status) && !entry.verdict.unread && isAtFault(entry))
    .map(({ verdict }) => verdict.id)
}
