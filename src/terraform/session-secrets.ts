import { stripVTControlCharacters } from 'node:util'
import { withMasks, type Redactor } from '../redaction/redactor.js'
import { SecretSearch } from '../redaction/secret-search.js'
import { member, scalarsIn } from '../core/json.js'

/**
 * A shorter value is usually a flag or a count. Many harmless attributes would equal it and be hidden too.
 */
const MIN_WHOLE_LENGTH = 6

/**
 * A set of secrets that can be hidden in text. Unlike the run's redactor, it has no patterns and no secrets
 * from other sources, so these cannot affect a plan's id.
 */
export class SecretSet {
  private readonly search = new SecretSearch()
  private readonly values = new Set<string>()
  /**
   * Secrets that are not in `search` yet. They are added on the first search, so a run that only gates skips
   * the work.
   */
  private readonly waiting: string[] = []

  add(secret: string): void {
    if (secret.length < MIN_WHOLE_LENGTH || this.values.has(secret)) return
    this.values.add(secret)
    this.waiting.push(secret)
  }

  has(text: string): boolean {
    return this.values.has(text)
  }

  conceal(text: string): string {
    if (this.has(text)) return '***'
    for (const secret of this.waiting.splice(0)) this.search.add(secret)
    const plain = stripVTControlCharacters(text)
    return withMasks(plain, this.search.find(plain))
  }
}

/** The secrets that a session has found so far. Each is also added to the run's redactor at once. */
export class Secrets {
  /** The values that the user supplied as secret. */
  readonly given = new SecretSet()
  /**
   * The given secrets, plus every value that Terraform marks sensitive. Terraform marks a whole script when
   * it holds one secret.
   */
  readonly all = new SecretSet()

  constructor(private readonly redactor: Pick<Redactor, 'add'>) {}

  addGiven(value: unknown): void {
    for (const secret of scalarsIn(value)) this.given.add(secret)
    this.add(value)
  }

  add = (value: unknown): void => {
    for (const secret of scalarsIn(value)) {
      this.all.add(secret)
      this.redactor.add(secret)
    }
  }
}

/**
 * The parts of `value` that Terraform marks sensitive. `marks` has the same shape, with `true` at each such
 * part.
 */
export function markedValues(value: unknown, marks: unknown): unknown[] {
  if (marks === true) return [value]
  if (typeof marks !== 'object' || marks === null) return []
  return Object.entries(marks).flatMap(([key, mark]) => markedValues(member(value, key), mark))
}
