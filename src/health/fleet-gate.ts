import type { State } from '../core/state.js'
import { Assessor, type Entry } from './assessor.js'
import type { Baseline } from './baseline.js'
import { withDeadline } from './deadline.js'
import { Diagnosis } from './diagnosis.js'
import type { Gate, GateRequest } from './gate.js'
import { Requests } from './requests.js'
import { Roster } from './roster.js'
import { headline, worstTargetsFirst } from './summary.js'
import { passes, type Assessment, type GateOutcome } from './verdict.js'
import { Watch, type WatchContext } from './watch.js'
import type { Watcher } from './watcher.js'

/** A single round must not hold up an apply, which may be the fix, or the report of its failure. */
const SINGLE_ROUND_MS = 30_000

/** Finds the targets. Before an apply, those that only the apply can define are left out. */
export type FindTargets = (state: State, applied: boolean, stateBefore?: State) => Promise<Watcher[]>

export class FleetGate implements Gate {
  private readonly context: WatchContext

  constructor(
    private readonly find: FindTargets,
    context: Omit<WatchContext, 'requests'>,
  ) {
    const requests = new Requests(context.clock, context.log, context.settings.pollIntervalMs)
    this.context = { ...context, requests }
  }

  async baseline(state: State): Promise<Baseline> {
    const takenAt = this.context.clock.now()
    const entries = await this.singleRound(await this.roster(state, false))
    for (const { verdict, findings } of entries) {
      if (findings.some(({ code }) => code === 'access-denied')) {
        this.context.log.warning(`${verdict.name} ${verdict.reason}. The gate will fail unless that changes.`)
      }
    }
    const members = entries.flatMap(({ group }) => group?.view.members ?? []).filter(({ running }) => running)
    const idsWhere = (passing: boolean): Set<string> =>
      new Set(entries.flatMap(({ verdict }) => (passes(verdict.status) === passing ? verdict.id : [])))
    return {
      takenAt,
      state,
      passing: idsWhere(true),
      doubtful: idsWhere(false),
      serving: new Set(
        entries.flatMap(({ group, verdict: { id, address = id, serving } }) =>
          group && serving ? [id, address] : [],
        ),
      ),
      events: new Map(
        entries.flatMap(({ verdict, reading }) => (reading ? [[verdict.id, new Set(reading.events)]] : [])),
      ),
      incarnations: new Map(members.map(({ key, incarnation }) => [key, incarnation])),
    }
  }

  async glance({ state, baseline }: GateRequest): Promise<Assessment> {
    const { requests, clock, settings, signal } = this.context
    const entries = await this.singleRound(await this.roster(state, false, baseline), baseline)
    const diagnosis = new Diagnosis(requests, clock, settings.bootLogs)
    await diagnosis.examine(entries, signal)
    const targets = entries.map(({ verdict }) => verdict)
    const findings = diagnosis.findingsFor(entries)
    return { message: headline(targets), targets, findings, elapsedMs: 0, timeoutMs: settings.timeoutMs }
  }

  async watch(request: GateRequest): Promise<GateOutcome> {
    const roster = await this.roster(request.state, true, request.baseline)
    if (!roster.isEmpty) return new Watch(roster, request, this.context).run()

    roster.warnOfUnusedGlobs(this.context.requests)
    const { timeoutMs, requireHealthChecks } = this.context.settings
    const nothing = {
      message: headline([]),
      targets: [],
      findings: [],
      culprits: [],
      elapsedMs: 0,
      timeoutMs,
    }
    if (!requireHealthChecks) return { ...nothing, result: 'unverified' }
    const message = `${nothing.message}, and require-health-checks is on`
    return { ...nothing, message, result: 'failed', failureReason: 'health-failed' }
  }

  private async roster(state: State, applied: boolean, baseline?: Baseline): Promise<Roster> {
    this.context.requests.forget()
    return new Roster(await this.find(state, applied, baseline?.state), this.context.settings)
  }

  private async singleRound(roster: Roster, baseline?: Baseline): Promise<Entry[]> {
    const { clock, requests, settings, signal } = this.context
    const assessor = new Assessor({ ...settings, requireHealthChecks: false }, baseline, clock.now())
    const attendances = await withDeadline(clock, SINGLE_ROUND_MS, signal, (deadline) =>
      roster.read(requests.round(deadline)),
    )
    return worstTargetsFirst(assessor.assess(attendances, clock.now()))
  }
}
