import type { Clock } from '../core/clock.js'
import { shortCommit } from '../core/words.js'
import type { Comments } from '../github/comments.js'
import type { PostedPlan } from '../github/review-record.js'

const EDIT_INTERVAL_MS = 30_000

/** Markdown that leaves room for the record. */
export type Render = (reservedBytes: number) => string

/** Makes the comment's next plan record from its current one. */
export type Revise = (current: PostedPlan | undefined) => PostedPlan | undefined

/** One comment, edited in place. Edits never overlap, and keep the plan record unless told otherwise. */
export class LiveComment {
  private queue: Promise<unknown> = Promise.resolve()
  private waiting: (() => void) | undefined
  private stopTimer: (() => void) | undefined
  /** The plan record that this run last left in the comment. */
  private seen: string | undefined

  constructor(
    private readonly comments: Comments,
    private name: { key: string; label?: string },
    private readonly clock: Clock,
  ) {}

  /** Edits in the background, at most every 30 seconds. Of the edits that wait, only the last is made. */
  show(render: Render, onError: (error: unknown) => void): void {
    this.waiting = () => void this.enqueue(render).catch(onError)
    if (!this.stopTimer) this.tick()
  }

  /** Edits now, in place of any edit that waits. Returns the comment's URL. */
  post(render: Render, revise?: Revise): Promise<string | undefined> {
    this.stopTimer?.()
    this.stopTimer = this.waiting = undefined
    return this.enqueue(render, revise)
  }

  private tick(): void {
    const edit = this.waiting
    this.waiting = undefined
    this.stopTimer = edit && this.clock.after(EDIT_INTERVAL_MS, () => this.tick())
    edit?.()
  }

  private enqueue(render: Render, revise?: Revise): Promise<string | undefined> {
    const edit = this.queue.then(() => this.write(render, revise))
    this.queue = edit.catch(() => undefined)
    return edit
  }

  private async write(render: Render, revise?: Revise): Promise<string | undefined> {
    let left: string | undefined
    const url = await this.comments.write(this.name.key, (current) => {
      if (!revise && this.isNewPlan(current?.plan)) return undefined
      const plan = revise ? revise(current?.plan) : current?.plan
      left = identify(plan)
      const note = !revise && plan?.used === false ? unusedPlanNote(plan) : ''
      return { record: { ...this.name, plan }, render: (reserved) => render(reserved + note.length) + note }
    })
    this.seen = left
    if (url !== undefined) return url

    // A push was planned meanwhile. Hiding that plan would leave it applicable but unseen.
    this.name = { key: `${this.name.key}-${this.clock.now()}` }
    return this.write(render)
  }

  private isNewPlan(plan: PostedPlan | undefined): boolean {
    return this.seen !== undefined && plan?.used === false && identify(plan) !== this.seen
  }
}

/** For an edit that covers a plan which can still be approved. */
function unusedPlanNote({ id, commit }: PostedPlan): string {
  return `\n\nPlan \`${id}\`, for commit \`${shortCommit(commit)}\`, has not been applied. It is in this comment's edit history.`
}

function identify(plan: PostedPlan | undefined): string {
  return JSON.stringify([plan?.id, plan?.commit, plan?.used])
}
