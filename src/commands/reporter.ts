import type { Clock } from '../core/clock.js'
import type { CommentMode } from '../core/config.js'
import { toFailure, type Failure } from '../core/failure.js'
import type { Log } from '../core/log.js'
import type { Redactor } from '../core/redactor.js'
import type { State } from '../core/state.js'
import type { GitHub } from '../github/client.js'
import { Comments } from '../github/comments.js'
import { setCommitStatus } from '../github/feedback.js'
import { redactReport, renderComment } from '../report/index.js'
import type { Report } from '../report/report.js'
import type { Audience } from './audience.js'
import { LiveComment, type Render, type Revise } from './live-comment.js'

export interface ReporterOptions {
  github: GitHub
  mode: CommentMode
  log: Log & { readonly warnings: readonly string[] }
  clock: Clock
  redactor: Redactor
  onAddress?: (audience: Audience) => void
}

/** Keeps the run's Report, and tells the pull request of it. Nothing leaves it unredacted. */
export class Reporter {
  audience: Audience = {}
  commentUrl: string | undefined
  /** The root's outputs, once a state has been read. */
  outputs: State['outputs'] | undefined
  private comment: LiveComment | undefined
  private shown: string | undefined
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

  address(audience: Audience): void {
    const { github, mode, clock, onAddress } = this.options
    this.audience = audience
    this.comment = undefined
    if (audience.comment && mode !== 'off') {
      const { pullNumber, ...name } = audience.comment
      this.comment = new LiveComment(new Comments(github, pullNumber), name, clock)
    }
    onAddress?.(audience)
  }

  note(facts: Partial<Report>): void {
    this.current = { ...this.current, ...facts }
  }

  /** Notes progress, and shows it soon if more than the time has changed. */
  progress(facts: Partial<Report>): void {
    this.note(facts)
    if (!this.comment) return
    const state = JSON.stringify([facts.message, facts.targets, facts.findings, facts.recovery])
    if (state !== this.shown) this.comment.show(this.snapshot(), (error) => this.warn(error))
    this.shown = state
  }

  /** Edits the comment now, and its plan record with it. Throws if it cannot. */
  async post(revise?: Revise): Promise<void> {
    this.posted = this.current
    // When planning fails, the plan before it must not stay on show as if it were the latest.
    const edit = { render: this.snapshot(), revise, replacesPlan: this.current.command === 'plan' }
    this.commentUrl = (await this.comment?.post(edit)) ?? this.commentUrl
  }

  /** Shows the verdict, unless the command has already posted it. */
  async finish(): Promise<Report> {
    if (this.posted !== this.current) await this.attempt(this.post())
    await this.showStatus()
    return this.report
  }

  async showStatus(): Promise<void> {
    if (!this.audience.status) return
    const { result, failureReason, message, runUrl } = this.report
    const state = result === 'running' ? 'pending' : failureReason ? 'failure' : 'success'
    const status = { ...this.audience.status, description: message, url: runUrl }
    await this.attempt(setCommitStatus(this.options.github, { ...status, state }))
  }

  /** A failure to report is a warning, and never changes the verdict. */
  async attempt(reporting: Promise<unknown>): Promise<void> {
    await reporting.catch((error: unknown) => this.warn(error))
  }

  warn(error: unknown, consequence?: string): void {
    const { message, fix } = toFailure(error)
    this.options.log.warning([message, consequence, fix].filter(Boolean).join(' '))
  }

  /** Renders the report as it is now, but only if the edit is made: most that wait are replaced. */
  private snapshot(): Render {
    const { current } = this
    const mode = this.options.mode === 'full' ? 'full' : 'summary'
    return (reservedBytes) => renderComment(this.redacted(current), mode, reservedBytes)
  }

  private redacted(report: Report): Report {
    const { log, redactor } = this.options
    return redactReport({ ...report, warnings: [...log.warnings] }, redactor)
  }
}

/** The part of a Report that says how a run ended. */
export type Ending = Pick<Report, 'result' | 'message'> & Partial<Report>

export function endingOf({ reason, message, fix, detail }: Failure): Ending {
  return { result: 'failed', failureReason: reason, message, fix, detail }
}
