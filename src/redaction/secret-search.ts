import { stripVTControlCharacters } from 'node:util'
import { Failure } from '../core/failure.js'
import { SecretAnchors } from './secret-anchors.js'
import { SecretBeginnings } from './secret-beginnings.js'
import { isSearchable, MAX_PASSWORD_LENGTH } from './secret-forms.js'
import { findPieces, SecretPieces, type Span } from './secret-pieces.js'

const KIB = 1024
const MIB = 1024 * KIB

/** The limit on all the secrets of a run. */
const MAX_TOTAL_MIB = 128

/** The limit on the secrets that have no anchor, and on those that one text selects: both are expanded. */
const MAX_EXPANDED_MIB = 2

/** Up to this size, secrets are expanded without waiting for an anchor. Short and long ones each have as much. */
const DIRECT_SIZE = 128 * KIB

/** A longer secret is anchored in overlapping sections, so that a copy of one line does not expand it all. */
const MAX_WHOLE_LENGTH = 64 * KIB
const SECTION_LENGTH = 8 * KIB
const SECTION_OVERLAP = 256

/**
 * Finds secrets in text. Expanding a secret into its forms is costly, so when there are many, a secret is
 * expanded only once a text holds one of its anchors, or its beginning. Plan ids depend on what this finds.
 */
export class SecretSearch {
  private readonly anchors = new SecretAnchors()
  private readonly beginnings = new SecretBeginnings()
  private readonly unanchored = new Set<string>()
  private readonly direct = new SecretPieces()
  private selected = new SecretPieces()
  /** What the next search adds to `direct`. */
  private readonly waiting = { short: [] as string[], long: [] as string[], unanchored: [] as string[] }
  private readonly sizes = { short: 0, long: 0, unanchored: 0 }

  /** Takes each secret once. Throws past a limit. */
  add(secret: string): void {
    if (!isSearchable(secret)) return
    const { sizes, waiting } = this
    const kind = secret.length <= MAX_PASSWORD_LENGTH ? 'short' : 'long'
    sizes[kind] += secret.length
    if (sizes.short + sizes.long > MAX_TOTAL_MIB * MIB)
      throw tooManySecrets(`The sensitive values are larger than the limit of ${MAX_TOTAL_MIB} MiB`)
    if (sizes[kind] <= DIRECT_SIZE) return void waiting[kind].push(secret)

    // The first short secrets stay direct: they cost little, and passwords are among them.
    for (const one of kind === 'long' ? [...waiting.long.splice(0), secret] : [secret]) this.anchor(one)
  }

  /** The places of secrets in the text, in order. Throws if it holds too many to search for. */
  find(text: string): Span[] {
    for (const secrets of Object.values(this.waiting))
      for (const secret of secrets.splice(0)) this.direct.add(secret)

    const candidates = this.candidates(text)
    if (this.selected.size > MAX_EXPANDED_MIB * MIB) this.selected = new SecretPieces()
    for (const secret of candidates) this.selected.add(secret)
    return findPieces(text, [this.direct, this.selected])
  }

  private candidates(text: string): string[] {
    const found: string[] = []
    let size = 0
    for (const secret of this.anchors.candidates(text)) {
      found.push(secret)
      size += secret.length
      if (size <= MAX_EXPANDED_MIB * MIB) continue
      throw tooManySecrets(
        `A value that is not marked sensitive repeats more than the limit of ${MAX_EXPANDED_MIB} MiB of sensitive values`,
      )
    }
    return [...found, ...this.beginnings.candidates(text)]
  }

  private anchor(secret: string): void {
    const plain = stripVTControlCharacters(secret)
    for (const variant of plain === secret ? [secret] : [secret, plain]) {
      const sections = sectionsOf(variant)
      this.beginnings.add(sections[0] ?? '')
      for (const section of sections) this.anchors.add(section, this.addUnanchored)
    }
  }

  private readonly addUnanchored = (text: string): void => {
    if (this.unanchored.has(text) || !isSearchable(text)) return
    this.sizes.unanchored += text.length
    if (this.sizes.unanchored > MAX_EXPANDED_MIB * MIB) {
      throw tooManySecrets(
        `The sensitive values hold more than the limit of ${MAX_EXPANDED_MIB} MiB of lines that are very short or nearly alike`,
      )
    }
    this.unanchored.add(text)
    this.waiting.unanchored.push(text)
  }
}

function sectionsOf(secret: string): string[] {
  if (secret.length <= MAX_WHOLE_LENGTH) return [secret]
  const sections = new Set<string>()
  for (let at = 0; at + SECTION_OVERLAP < secret.length; at += SECTION_LENGTH)
    sections.add(secret.slice(at, at + SECTION_LENGTH + SECTION_OVERLAP))
  return [...sections]
}

function tooManySecrets(problem: string): Failure {
  return new Failure('invalid-input', `${problem}, so they cannot be kept out of logs and comments.`, {
    fix: 'Keep large sensitive files out of the state, or split the root.',
  })
}
