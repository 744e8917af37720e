import type { GateSettings } from '../core/gate-settings.js'
import { coversTarget } from './globs.js'
import type { Target } from './verdict.js'
import { ReadError, type Reading, type Round, type Scope, type Watcher } from './watcher.js'

/** One target in one round: what was read, or why nothing was. */
export type Attendance = { target: Target; relative: boolean } & (
  { reading: Reading; error?: undefined } | { reading?: undefined; error: ReadError }
)

/** Who is watched: the targets that were found or named, and the relatives that they bring. */
export class Roster {
  private readonly watchers = new Map<string, Watcher>()
  private readonly principals: Watcher[]
  /** Each principal's relatives when it was last read, so that an unread one does not hide them. */
  private readonly relatives = new Map<string, Watcher[]>()
  /** The id of everything that could have been excluded, such as a load balancer's backends. */
  private readonly candidates = new Set<string>()
  private hasWarned = false

  constructor(
    found: readonly Watcher[],
    private readonly globs: Pick<GateSettings, 'exclude' | 'allowOldVersions'>,
  ) {
    this.principals = [...new Set(found.map((watcher) => this.enrol(watcher)))].filter(
      ({ target }) => !this.isExcluded(target.id),
    )
  }

  get isEmpty(): boolean {
    return this.principals.length === 0
  }

  async read(round: Round): Promise<Attendance[]> {
    const whole: Scope = { whole: true, bringers: [], includes: (id) => !this.isExcluded(id) }
    const principals = await Promise.all(this.principals.map((one) => attend(one, round, whole, false)))
    for (const { target, reading } of principals) {
      if (reading) this.relatives.set(target.id, reading.relatives)
    }
    const relatives = await Promise.all(
      [...this.bringers()].map(([relative, ids]) =>
        attend(relative, round, { whole: false, bringers: [...ids], includes: (id) => ids.has(id) }, true),
      ),
    )
    return [...principals, ...relatives]
  }

  /** A misspelt glob changes nothing and would go unnoticed. Call it once every target has been read. */
  warnOfUnusedGlobs(log: Pick<Round, 'warn'>): void {
    if (this.hasWarned) return
    this.hasWarned = true
    const targets = [...this.candidates].map((id) => this.watchers.get(id)?.target ?? { id })
    const inputs = { 'health-exclude': this.globs.exclude, 'allow-old-versions': this.globs.allowOldVersions }
    for (const [input, globs] of Object.entries(inputs)) {
      for (const glob of globs) {
        if (glob === '*' || targets.some((target) => coversTarget([glob], target))) continue
        log.warn(
          `${input}: "${glob}" matches no target. A glob must match a whole Terraform address or target id.`,
        )
      }
    }
  }

  /** Each relative, with the ids of the principals that bring it. */
  private bringers(): Map<Watcher, Set<string>> {
    const principals = new Set(this.principals)
    const bringers = new Map<Watcher, Set<string>>()
    for (const [id, relatives] of this.relatives) {
      for (const relative of relatives.map((watcher) => this.enrol(watcher))) {
        if (principals.has(relative) || this.isExcluded(relative.target.id)) continue
        bringers.set(relative, (bringers.get(relative) ?? new Set<string>()).add(id))
      }
    }
    return bringers
  }

  private enrol(watcher: Watcher): Watcher {
    const known = this.watchers.get(watcher.target.id) ?? watcher
    this.watchers.set(watcher.target.id, known)
    return known
  }

  private isExcluded(id: string): boolean {
    this.candidates.add(id)
    return coversTarget(this.globs.exclude, this.watchers.get(id)?.target ?? { id })
  }
}

async function attend(watcher: Watcher, round: Round, scope: Scope, relative: boolean): Promise<Attendance> {
  const { target } = watcher
  try {
    return { target, relative, reading: await watcher.read(round, scope) }
  } catch (error) {
    if (error instanceof ReadError) return { target, relative, error }
    throw error
  }
}
