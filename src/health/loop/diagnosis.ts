import type { Clock } from '../../core/clock.js'
import { messageOf } from '../../core/failure.js'
import type { EvaluatedTarget } from './round-evaluator.js'
import { withDeadline } from './deadline.js'
import { OUTAGE } from '../status/findings.js'
import type { Requests } from './requests.js'
import { passes, type Finding } from '../verdict.js'

const DIAGNOSIS_DEADLINE_MS = 9000
const MAX_TARGETS = 10

/** Looks for causes beyond what a round reads. Nothing here can change a verdict. */
export class Diagnosis {
  private readonly findings = new Map<string, Finding[]>()

  constructor(
    private readonly requests: Requests,
    private readonly clock: Clock,
    private readonly bootLogs: boolean,
  ) {}

  hasDiagnosed({ verdict }: EvaluatedTarget): boolean {
    return this.findings.has(verdict.id)
  }

  /** Diagnoses the first few targets that were read and do not pass. `entries` must be sorted worst first. */
  async diagnose(entries: readonly EvaluatedTarget[], signal: AbortSignal): Promise<void> {
    const failing = entries.filter(({ verdict }) => !passes(verdict.status) && !verdict.unread)
    if (failing.length === 0) return
    await withDeadline(this.clock, DIAGNOSIS_DEADLINE_MS, signal, async (deadline) => {
      const round = this.requests.round(deadline)
      const diagnoses = failing.slice(0, MAX_TARGETS).map(async ({ verdict, reading }) => {
        try {
          this.findings.set(verdict.id, (await reading?.diagnose?.(round, verdict, this.bootLogs)) ?? [])
        } catch (error) {
          this.findings.set(verdict.id, this.findings.get(verdict.id) ?? [])
          round.warn(`Could not look for the cause in ${verdict.name}: ${messageOf(error)}`)
        }
      })
      await Promise.all(diagnoses)
    })
  }

  /**
   * The round's findings, plus the diagnosed ones of targets that still do not pass, without duplicates. An
   * outage comes last, because it is the effect of the others.
   */
  findingsFor(entries: readonly EvaluatedTarget[]): Finding[] {
    const all = entries.flatMap(({ verdict, findings }) => [
      ...findings,
      ...(passes(verdict.status) ? [] : (this.findings.get(verdict.id) ?? [])),
    ])
    const distinct = new Map(all.map((finding) => [`${finding.code} ${finding.message}`, finding]))
    return [...distinct.values()].sort((a, b) => Number(a.code === OUTAGE) - Number(b.code === OUTAGE))
  }
}
