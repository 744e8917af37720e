import { stripVTControlCharacters } from 'node:util'
import { Failure } from '../core/failure.js'
import { SecretAnchors } from './secret-anchors.js'
import { SecretPrefixes } from './secret-prefixes.js'
import { isSearchable, MAX_PASSWORD_LENGTH } from './secret-forms.js'
import { findPieces, SecretPieces, type Span } from './secret-pieces.js'

const KIB = 1024
const MIB = 1024 * KIB

/** The limit on the total size of a run's secrets. */
const MAX_TOTAL_MIB = 128

/**
 * The limit on secrets that must be expanded. It applies to those with no anchor, and separately to those
 * that one text matches.
 */
const MAX_EXPANDED_MIB = 2

/**
 * Up to this total size, secrets are always expanded and searched for. Short and long secrets each have this
 * allowance.
 */
const ALWAYS_SEARCHED_SIZE = 128 * KIB

/**
 * A longer secret is split into overlapping sections, so that a text with one of its lines expands only that
 * section.
 */
const MAX_WHOLE_LENGTH = 64 * KIB
const SECTION_LENGTH = 8 * KIB
const SECTION_OVERLAP = 256

/**
 * Finds secrets in text. To find a secret in any encoding, it is expanded into all its forms (see
 * `secretForms`). That is costly, so when there are many secrets, one is expanded only after a text holds one
 * of its anchors or its prefix.
 *
 * Plan ids depend on what this finds, so a change in the results invalidates reviewed plans.
 */
export class SecretSearch {
  private readonly anchors = new SecretAnchors()
  private readonly prefixes = new SecretPrefixes()
  private readonly unanchored = new Set<string>()
  private readonly alwaysSearched = new SecretPieces()
  private searchedOnDemand = new SecretPieces()
  /** The secrets that the next search adds to `alwaysSearched`. */
  private readonly waiting = { short: [] as string[], long: [] as string[], unanchored: [] as string[] }
  private readonly sizes = { short: 0, long: 0, unanchored: 0 }

  /** Call this once for each secret. Throws when the secrets exceed a size limit. */
  add(secret: string): void {
    if (!isSearchable(secret)) return
    const { sizes, waiting } = this
    const kind = secret.length <= MAX_PASSWORD_LENGTH ? 'short' : 'long'
    sizes[kind] += secret.length
    if (sizes.short + sizes.long > MAX_TOTAL_MIB * MIB)
      throw tooManySecrets(`The sensitive values are larger than the limit of ${MAX_TOTAL_MIB} MiB`)
    if (sizes[kind] <= ALWAYS_SEARCHED_SIZE) return void waiting[kind].push(secret)

    // The allowance is used up. Waiting long secrets move to anchors too. The earlier short ones are still
    // always searched for, because they cost little and include the passwords.
    for (const one of kind === 'long' ? [...waiting.long.splice(0), secret] : [secret]) this.anchor(one)
  }

  /** The spans of the text that are secrets, in order. Throws if the text holds too many to search for. */
  find(text: string): Span[] {
    for (const secrets of Object.values(this.waiting))
      for (const secret of secrets.splice(0)) this.alwaysSearched.add(secret)

    const candidates = this.candidates(text)
    if (this.searchedOnDemand.size > MAX_EXPANDED_MIB * MIB) this.searchedOnDemand = new SecretPieces()
    for (const secret of candidates) this.searchedOnDemand.add(secret)
    return findPieces(text, [this.alwaysSearched, this.searchedOnDemand])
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
    return [...found, ...this.prefixes.candidates(text)]
  }

  private anchor(secret: string): void {
    const plain = stripVTControlCharacters(secret)
    for (const variant of plain === secret ? [secret] : [secret, plain]) {
      const sections = sectionsOf(variant)
      this.prefixes.add(sections[0] ?? '')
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
