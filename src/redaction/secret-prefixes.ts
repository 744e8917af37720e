import { alphanumerics, decodingsOf } from './secret-decodings.js'

/**
 * The lengths of a prefix, in letters and digits. A longer prefix contains an anchor, and a shorter one
 * matches too many secrets.
 */
const [MIN_LENGTH, MAX_LENGTH] = [3, 64]

/** How many characters of a text or a secret are read to find a prefix. */
const WINDOW = 256

/**
 * Finds the secrets whose prefix may stand before an ellipsis in a text. Such a prefix can be too short to
 * hold an anchor.
 */
export class SecretPrefixes {
  private readonly unsorted: string[] = []
  private readonly sorted: { letters: string; secret: string }[] = []

  add(secret: string): void {
    this.unsorted.push(secret)
  }

  /** Returns one secret for each prefix. Any other secret with that prefix would hide the same text. */
  candidates(text: string): string[] {
    if (this.sorted.length + this.unsorted.length === 0) return []
    return [...text.matchAll(/…|\.{3}/g)].flatMap(({ index }) =>
      [...decodingsOf(text.slice(Math.max(0, index - WINDOW), index))].flatMap((decoding) => {
        // The text may be truncated in the middle of an escape sequence, so drop a partial one.
        const whole = decoding.replace(/(%[0-9A-F]?|\\u[0-9a-f]{0,3})$/, '')
        return this.secretStartingAtEndOf(alphanumerics(whole).slice(-MAX_LENGTH))
      }),
    )
  }

  private secretStartingAtEndOf(letters: string): string[] {
    for (let at = 0; at + MIN_LENGTH <= letters.length; at++) {
      const secret = this.startingWith(letters.slice(at))
      if (secret !== undefined) return [secret]
    }
    return []
  }

  private startingWith(prefix: string): string | undefined {
    if (this.unsorted.length > 0) this.sort()
    let [low, high] = [0, this.sorted.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((this.sorted[middle]?.letters ?? '') < prefix) low = middle + 1
      else high = middle
    }
    const first = this.sorted[low]
    return first?.letters.startsWith(prefix) ? first.secret : undefined
  }

  private sort(): void {
    for (const secret of this.unsorted.splice(0))
      this.sorted.push({ letters: alphanumerics(secret.slice(0, WINDOW)), secret })
    this.sorted.sort((a, b) => (a.letters < b.letters ? -1 : 1))
  }
}
