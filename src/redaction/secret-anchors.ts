import { alphanumerics, readingsOf } from './secret-readings.js'

/** An anchor is a run of this many letters and digits of a secret, with all other characters left out. */
const ANCHOR_LENGTH = 12

/** The distance between the starts of two anchors of a line, in letters and digits. */
const STRIDE = 24

const { imul } = Math

const IS_ALPHANUMERIC = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/[A-Za-z0-9]/.test(String.fromCharCode(byte))),
)

/**
 * Tells which secrets a text may hold, in any of their forms, from a sample of each secret. The text is
 * decoded and the secrets are not encoded, so the cost of a secret is one pass over it.
 * An anchor belongs to the first secret that has it, so a beginning that thousands share selects only one.
 */
export class SecretAnchors {
  private readonly secrets: string[] = []
  /** A hash table of pairs: an anchor's hash, and its secret's number from 1. A Map takes several times the memory. */
  private slots = new Int32Array(2048)
  private count = 0

  /** @param onUnanchored Told each line that got no anchor, or the whole secret if none of its lines did. */
  add(secret: string, onUnanchored: (text: string) => void): void {
    const owner = this.secrets.push(secret)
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
      if (!this.addLine(letters, length, owner)) onUnanchored(bytes.toString('utf8', start, end).trim())
    }
    if (this.count === countBefore) onUnanchored(secret)
  }

  /** Every secret of which the text holds an anchor. */
  *candidates(text: string): Generator<string> {
    const found = new Set<string>()
    if (this.count === 0 || text.length < ANCHOR_LENGTH) return
    for (const reading of readingsOf(text)) {
      const letters = Buffer.from(alphanumerics(reading))
      for (let at = 0; at + ANCHOR_LENGTH <= letters.length; at++) {
        const owner = this.slots[this.slotOf(hashAt(letters, at)) + 1] ?? 0
        const secret = owner === 0 ? undefined : this.secrets[owner - 1]
        if (secret === undefined || found.has(secret)) continue
        if (!alphanumerics(secret).includes(letters.toString('utf8', at, at + ANCHOR_LENGTH))) continue
        found.add(secret)
        yield secret
      }
    }
  }

  private addLine(letters: Uint8Array, length: number, owner: number): boolean {
    const last = length - ANCHOR_LENGTH
    let isAnchored = false
    for (let at = 0; at <= last; at += STRIDE) if (this.claim(hashAt(letters, at), owner)) isAnchored = true
    // Lines that begin alike tend to differ at their ends.
    for (let at = last; at >= 0 && !isAnchored; at--) isAnchored = this.claim(hashAt(letters, at), owner)
    return isAnchored
  }

  /** False when the anchor belongs to another secret. */
  private claim(hash: number, owner: number): boolean {
    const slot = this.slotOf(hash)
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1] === owner
    this.slots[slot] = hash
    this.slots[slot + 1] = owner
    if (++this.count > 0.75 * (this.slots.length / 2)) this.grow()
    return true
  }

  /** The pair that holds the hash, or the empty one where it belongs. */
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
      const owner = old[at + 1] ?? 0
      if (owner === 0) continue
      const slot = this.slotOf(hash)
      this.slots[slot] = hash
      this.slots[slot + 1] = owner
    }
  }
}

/** FNV-1a, with the high bits folded into the low ones, which choose the slot. */
function hashAt(letters: Uint8Array, start: number): number {
  let hash = 0x811c9dc5 | 0
  for (let at = start; at < start + ANCHOR_LENGTH; at++) hash = imul(hash ^ (letters[at] ?? 0), 0x01000193)
  return hash ^ (hash >>> 15)
}
