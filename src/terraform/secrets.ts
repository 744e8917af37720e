import { stripVTControlCharacters } from 'node:util'
import { withMasks, type Redactor } from '../redaction/redactor.js'
import { SecretSearch } from '../redaction/secret-search.js'
import { member, scalarsIn } from '../core/json.js'

/** Below this a value is a flag or a count, which many innocent attributes equal. */
const MIN_WHOLE_LENGTH = 6

/** Knows a set of secrets, and nothing else that a run may hide, so that a plan's id depends on no more. */
export class SecretSet {
  private readonly search = new SecretSearch()
  private readonly values = new Set<string>()
  /** These join the search when it is next used, which a gate never does. */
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

/** The secrets that a session has met. The run's redactor hears of each at once. */
export class Secrets {
  /** What the user supplied as secret. */
  readonly given = new SecretSet()
  /** Those, and whatever Terraform marks. One secret in a script marks the whole script. */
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

/** The parts of a value that Terraform marks: `marks` is the same tree, with `true` leaves. */
export function markedValues(value: unknown, marks: unknown): unknown[] {
  if (marks === true) return [value]
  if (typeof marks !== 'object' || marks === null) return []
  return Object.entries(marks).flatMap(([key, mark]) => markedValues(member(value, key), mark))
}
