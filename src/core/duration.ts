const UNITS = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 } as const
const PART = /(\d+(?:\.\d+)?)(ms|h|m|s)/gy

/** Milliseconds in `500ms`, `90s`, `1h30m` or a bare number of seconds; undefined for anything else. */
export function parseDuration(text: string): number | undefined {
  const compact = text.toLowerCase().replace(/(?<=[a-z])\s+|\s+(?=[a-z])/g, '')
  if (/^\d+(\.\d+)?$/.test(compact)) return Math.round(Number(compact) * UNITS.s)

  const parts = [...compact.matchAll(PART)]
  if (parts.length === 0 || parts.map(([whole]) => whole).join('') !== compact) return undefined
  const lengths = parts.map(([, amount, unit]) => Number(amount) * UNITS[unit as keyof typeof UNITS])
  return Math.round(lengths.reduce((total, length) => total + length))
}

/** The short form for people: `450ms`, `12s`, `1m30s`, `2h`. */
export function formatDuration(ms: number): string {
  if (ms > 0 && ms < UNITS.s) return `${Math.round(ms)}ms`
  const seconds = Math.round(ms / UNITS.s)
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 }
  const shown = Object.entries(parts).filter(([, amount]) => amount > 0)
  return shown.map(([unit, amount]) => `${amount}${unit}`).join('') || '0s'
}
