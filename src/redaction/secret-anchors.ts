import { alphanumerics, decodingsOf } from './secret-decodings.js'

/**
 * An anchor is a sample of a secret: this many consecutive letters and digits, ignoring all other characters.
 */
const ANCHOR_LENGTH = 12

/** The distance between the starts of two anchors of a line, in letters and digits. */
const STRIDE = 24

const { imul } = Math

const IS_ALPHANUMERIC = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/[A-Za-z0-9]/.test(String.fromCharCode(byte))),
)

/**
 * Finds which secrets a text may hold, in any encoding, by looking for their anchors. It decodes the text
 * instead of encoding every secret, so adding a secret costs only one pass over it.
 *
 * An anchor belongs to the first secret that has it. A prefix that thousands of secrets share therefore
 * selects only one of them.
 */
export class SecretAnchors {
  private readonly secrets: string[] = []
  /**
   * A hash table of pairs: an anchor's hash, then its secret's number, counted from 1. A Map would take
   * several times the memory.
   */
  private slots = new Int32Array(2048)
  private count = 0

  /**
   * @param onUnanchored Called with each line that got no anchor, and with the whole secret if no line got
   * one.
   */
  add(secret: string, onUnanchored: (text: string) => void): void {
    const secretNumber = this.secrets.push(secret)
    const countBefore = this.count
    const bytes = Buffer.from(secret)
    const letters = Buffer.allocUnsafe(bytes.length)
    for (let start = 0, end = 0; start < bytes.length; start = ++end) {
      let length = 0
      for (; end < bytes.length; end++) {
        const byte = bytes[end] ?? 0
        if (byte === 10 || byte === 13) break
        letters[length] = byte
        length += IS_ALPHANUMERIC[byte] ?? 0
      }
      if (!this.addLine(letters, length, secretNumber))
        onUnanchored(bytes.toString('utf8', start, end).trim())
    }
    if (this.count === countBefore) onUnanchored(secret)
  }

  /** Yields each secret that has an anchor in the text. */
  *candidates(text: string): Generator<string> {
    const found = new Set<string>()
    if (this.count === 0 || text.length < ANCHOR_LENGTH) return
    for (const decoding of decodingsOf(text)) {
      const letters = Buffer.from(alphanumerics(decoding))
      for (let at = 0; at + ANCHOR_LENGTH <= letters.length; at++) {
        const secretNumber = this.slots[this.slotOf(hashAt(letters, at)) + 1] ?? 0
        const secret = secretNumber === 0 ? undefined : this.secrets[secretNumber - 1]
        if (secret === undefined || found.has(secret)) continue
        if (!alphanumerics(secret).includes(letters.toString('utf8', at, at + ANCHOR_LENGTH))) continue
        found.add(secret)
        yield secret
      }
    }
  }

  private addLine(letters: Uint8Array, length: number, secretNumber: number): boolean {
    const last = length - ANCHOR_LENGTH
    let isAnchored = false
    for (let at = 0; at <= last; at += STRIDE)
      if (this.assign(hashAt(letters, at), secretNumber)) isAnchored = true
    // If other secrets own all those anchors, search backwards for a free one: lines that start alike tend to
    // end differently.
    for (let at = last; at >= 0 && !isAnchored; at--)
      isAnchored = this.assign(hashAt(letters, at), secretNumber)
    return isAnchored
  }

  /** Gives the anchor to a secret. Returns false when it already belongs to another. */
  private assign(hash: number, secretNumber: number): boolean {
    const slot = this.slotOf(hash)
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1] === secretNumber
    this.slots[slot] = hash
    this.slots[slot + 1] = secretNumber
    if (++this.count > 0.75 * (this.slots.length / 2)) this.grow()
    return true
  }

  /** The index of the pair that holds the hash, or of the empty pair where it should go. */
  private slotOf(hash: number): number {
    const { slots } = this
    const mask = slots.length - 1
    let slot = (hash << 1) & mask
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask
    return slot
  }

  private grow(): void {
    const old = this.slots
    this.slots = new Int32Array(old.length * 2)
    for (let at = 0; at < old.length; at += 2) {
      const hash = old[at] ?? 0
      const secretNumber = old[at + 1] ?? 0
      if (secretNumber === 0) continue
      const slot = this.slotOf(hash)
      this.slots[slot] = hash
      this.slots[slot + 1] = secretNumber
    }
  }
}

/** FNV-1a, with the high bits folded into the low ones, which choose the slot. */
function hashAt(letters: Uint8Array, start: number): number {
  let hash = 0x811c9dc5 | 0
  for (let at = start; at < start + ANCHOR_LENGTH; at++) hash = imul(hash ^ (letters[at] ?? 0), 0x01000193)
  return hash ^ (hash >>> 15)
}
