import { alphanumerics, readingsOf } from './secret-readings.js'

/** In letters and digits. A longer beginning holds an anchor, and a shorter one fits too many secrets. */
const [MIN_LENGTH, MAX_LENGTH] = [3, 64]

/** How many characters are read to find that many letters and digits. */
const WINDOW = 256

/** Tells which secrets a text may hold the beginning of, cut off by an ellipsis before their first anchor ends. */
export class SecretBeginnings {
  private readonly unsorted: string[] = []
  private readonly sorted: { letters: string; secret: string }[] = []

  add(secret: string): void {
    this.unsorted.push(secret)
  }

  /** One secret for each beginning, since any that begins so leads to the same text being hidden. */
  candidates(text: string): string[] {
    if (this.sorted.length + this.unsorted.length === 0) return []
    return [...text.matchAll(/…|\.{3}/g)].flatMap(({ index }) =>
      [...readingsOf(text.slice(Math.max(0, index - WINDOW), index))].flatMap((reading) => {
        // The cut may fall inside an escape.
        const whole = reading.replace(/(%[0-9A-F]?|\\u[0-9a-f]{0,3})$/, '')
        return this.longestEndOf(alphanumerics(whole).slice(-MAX_LENGTH))
      }),
    )
  }

  private longestEndOf(letters: string): string[] {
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
