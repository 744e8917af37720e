import type { Clock } from '../core/clock.js'
import type { CommentMode } from '../config/config.js'
import { toFailure, type Failure } from '../core/failure.js'
import type { Log } from '../core/log.js'
import type { Redactor } from '../redaction/redactor.js'
import type { State } from '../core/state.js'
import { excerpt } from '../core/words.js'
import { GitHubFailure, type GitHub } from '../github/client.js'
import { Comments } from '../github/comments.js'
import { setDeploymentStatus, type DeploymentStatus } from '../github/deployments.js'
import { setCommitStatus } from '../github/feedback.js'
import { hasOutage } from '../report/impact.js'
import { redactReport } from '../report/redaction.js'
import { renderComment } from '../report/markdown/document.js'
import { renderStatusLine } from '../report/status-line.js'
import { succeeded, type Outcome } from '../report/outcome.js'
import type { Report } from '../report/report.js'
import type { ReportDestination } from './destination.js'
import { LiveComment, type Render, type Revise } from './live-comment.js'

export interface ReporterOptions {
  github: GitHub
  mode: CommentMode
  log: Log & { readonly warnings: readonly string[] }
  clock: Clock
  redactor: Redactor
  onDestination?: (destination: ReportDestination) => void
}

/** Where a verdict has yet to arrive. A deployment has no status here while it is under way. */
export interface Undelivered extends ReportDestination {
  deployments: { id: number; status?: DeploymentStatus }[]
}

/** Is told all that it needs to finish the reporting if this process is killed. */
export interface Observer {
  onReport: (report: Report) => void
  onUndelivered: (undelivered: Undelivered) => void
}

const CHECKPOINT_INTERVAL_MS = 30_000

/** Keeps the run's Report, and tells the pull request of it. Nothing leaves it unredacted. */
export class Reporter {
  destination: ReportDestination = {}
  commentUrl: string | undefined
  /** The root's outputs, once a state has been read. */
  outputs: State['outputs'] | undefined
  observer: Observer | undefined
  private undelivered: Undelivered = { deployments: [] }
  private checkpointAt = -Infinity
  private comment: LiveComment | undefined
  private shown: string | undefined
  private hasShownOutage = false
  private posted: Report | undefined

  constructor(
    private current: Report,
    private readonly options: ReporterOptions,
  ) {}

  get report(): Report {
    return this.redacted(this.current)
  }

  get recovery(): Report['recovery'] {
    return this.current.recovery
  }

  setDestination(destination: ReportDestination): void {
    const { github, mode, clock, onDestination } = this.options
    this.destination = destination
    this.comment = undefined
    if (destination.comment && mode !== 'off') {
      const { pullNumber, ...name } = destination.comment
      this.comment = new LiveComment(new Comments(github, pullNumber), name, clock)
    }
    onDestination?.(destination)
  }

  note(facts: Partial<Report>): void {
    // An outcome that a command has posted comes back as its return value, and must not be posted twice.
    if (Object.entries(facts).every(([key, value]) => this.current[key as keyof Report] === value)) return
    this.current = { ...this.current, ...facts }
    this.checkpoint()
  }

  /** Notes progress, and shows it soon if more than the time has changed. */
  progress(facts: Partial<Report>): void {
    const startsRollback = facts.recovery && !this.current.recovery
    this.current = { ...this.current, ...facts }
    // Redacting a large fleet's report in every round would cost more than judging it.
    if (startsRollback || this.options.clock.now() - this.checkpointAt >= CHECKPOINT_INTERVAL_MS)
      this.checkpoint()
    if (!this.comment) return
    const state = JSON.stringify([
      facts.message,
      facts.targets,
      facts.findings,
      facts.recovery,
      facts.applying,
    ])
    // Only the first outage skips the wait, so that a fleet that comes and goes cannot use up the requests.
    const isUrgent = !this.hasShownOutage && hasOutage(this.current)
    this.hasShownOutage ||= isUrgent
    if (state !== this.shown) this.comment.show(this.snapshot(), (error) => this.warn(error), isUrgent)
    this.shown = state
  }

  /** Edits the comment now, and its plan record with it. Throws if it cannot. */
  async post(revise?: Revise): Promise<void> {
    this.posted = this.current
    // When planning fails, the plan before it must not stay on show as if it were the latest.
    const edit = { render: this.snapshot(), revise, replacesPlan: this.current.command === 'plan' }
    this.commentUrl = (await this.comment?.post(edit)) ?? this.commentUrl
  }

  /** Ends the run with `outcome`, and posts it now, waiting out an outage. Throws if it cannot. */
  postOutcome(outcome: Outcome, revise: Revise): Promise<void> {
    // No checkpoint: until the record is posted, a run that is killed has not reached this outcome.
    this.current = { ...this.current, ...outcome }
    return this.options.github.keepTrying(() => this.post(revise))
  }

  /** Delivers the verdict wherever it has not arrived yet. */
  async finish(): Promise<Report> {
    await this.deliverDeployments()
    const isPosted = this.posted === this.current
    if (!isPosted && (await this.needsRetry(() => this.post())))
      this.owe({ comment: this.destination.comment })
    if (await this.needsRetry(() => this.setStatus())) this.owe({ status: this.destination.status })
    this.checkpoint()
    return this.report
  }

  showStatus(): Promise<void> {
    return this.attempt(this.setStatus())
  }

  /** Notes a deployment that needs a last status. `finish` writes it, once it is known. */
  oweDeployment(id: number, status?: DeploymentStatus): void {
    const others = this.undelivered.deployments.filter((other) => other.id !== id)
    // It reaches the post step in an environment variable, whose size is limited.
    const short = status && { ...status, message: excerpt(status.message, 200) }
    this.owe({ deployments: [...others, { id, status: short }] })
  }

  /** Writes a deployment's last status now, which must be redacted. If GitHub is down, it stays owed. */
  closeDeployment(id: number, status: DeploymentStatus): Promise<void> {
    this.oweDeployment(id, status)
    return this.deliverDeployments()
  }

  /** A failure to report is a warning, and never changes the verdict. */
  async attempt(reporting: Promise<unknown>): Promise<void> {
    await reporting.catch((error: unknown) => this.warn(error))
  }

  warn(error: unknown, consequence?: string): void {
    const { message, fix } = toFailure(error)
    this.options.log.warning([message, consequence, fix].filter(Boolean).join(' '))
  }

  private async setStatus(): Promise<void> {
    if (!this.destination.status) return
    const { report } = this
    const state = report.result === 'running' ? 'pending' : succeeded(report) ? 'success' : 'failure'
    const status = { ...this.destination.status, description: renderStatusLine(report), url: report.runUrl }
    await setCommitStatus(this.options.github, { ...status, state })
  }

  private async deliverDeployments(): Promise<void> {
    for (const { id, status } of this.undelivered.deployments) {
      if (status && !(await this.needsRetry(() => setDeploymentStatus(this.options.github, id, status))))
        this.owe({ deployments: this.undelivered.deployments.filter((other) => other.id !== id) })
    }
  }

  /** Writes a verdict, waiting out an outage. True if that failed, but may work later. */
  private async needsRetry(write: () => Promise<void>): Promise<boolean> {
    try {
      await this.options.github.keepTrying(write)
      return false
    } catch (error) {
      this.warn(error)
      return error instanceof GitHubFailure && error.temporary
    }
  }

  private owe(change: Partial<Undelivered>): void {
    this.undelivered = { ...this.undelivered, ...change }
    this.observer?.onUndelivered(this.undelivered)
  }

  private checkpoint(): void {
    this.checkpointAt = this.options.clock.now()
    this.observer?.onReport(this.report)
  }

  /** Renders the report as it is now, but only if the edit is made: most that wait are replaced. */
  private snapshot(): Render {
    const { current } = this
    const mode = this.options.mode === 'full' ? 'full' : 'summary'
    return (reservedBytes) => renderComment(this.redacted(current), mode, reservedBytes)
  }

  private redacted(report: Report): Report {
    const { log, redactor } = this.options
    return redactReport(
      { ...report, warnings: [...new Set([...report.warnings, ...log.warnings])] },
      redactor,
    )
  }
}

export function endingOf({ reason, message, fix, detail }: Failure): Outcome {
  return { result: 'failed', failureReason: reason, message, fix, detail }
}
