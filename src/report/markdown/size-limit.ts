import { plural } from '../../core/words.js'

/**
 * The priorities of a document's parts, highest first. When not everything fits, the last ones are left out.
 */
const RANKS = [
  'verdict',
  'cause',
  'failing-target',
  'failing-detail',
  'more-failing-detail',
  'outline',
  'detail',
  'more-detail',
] as const

export type Rank = (typeof RANKS)[number]

interface Part {
  rank: Rank
  /** What the note on left-out parts calls this one, such as `instance`. */
  noun?: string
}

export interface Row extends Part {
  /** Renders the row's one line. It is a function so that rows past the size limit cost nothing. */
  text: () => string
}

/**
 * A block that must be valid Markdown whichever of its rows are kept. No row may rank higher than its
 * section.
 */
export interface Section extends Part {
  head: string
  rows?: Row[]
  /** Closes what `head` opened. */
  tail?: string
}

/** Room for the sentence that counts what was left out. */
const NOTE_BYTES = 400

/** The sections in their order, less the lowest-ranking parts that do not fit in `maxBytes` of UTF-8. */
export function fit(sections: readonly Section[], maxBytes: number): string {
  const parts = sections.flatMap((section) => [section, ...(section.rows ?? [])])
  const kept = new Map<Part, string>()
  let room = maxBytes - NOTE_BYTES
  for (const part of RANKS.flatMap((rank) => parts.filter((part) => part.rank === rank))) {
    const text = 'text' in part ? part.text() : part.head
    room -= Buffer.byteLength('text' in part ? `${text}\n` : `${text}\n${part.tail ?? ''}\n\n`)
    if (room < 0) break
    kept.set(part, text)
  }

  const blocks = sections
    .filter((section) => kept.has(section))
    .map(({ head, rows = [], tail }) =>
      [head, ...rows.flatMap((row) => kept.get(row) ?? []), ...(tail ? [tail] : [])].join('\n'),
    )
  if (kept.size < parts.length) blocks.push(omissionNote(parts.filter((part) => !kept.has(part))))
  return `${blocks.join('\n\n')}\n`
}

function omissionNote(omitted: readonly Part[]): string {
  const counts = new Map<string, number>()
  for (const { noun } of omitted) if (noun) counts.set(noun, (counts.get(noun) ?? 0) + 1)
  const what = [...counts].map(([noun, count]) => plural(count, noun)).join(', ') || 'some details'
  return `✂️ **Left out to fit GitHub's size limit: ${what}.** The report file lists every instance and resource.`
}

/** Wraps a section in a collapsed `<details>` element. `title` is HTML. */
export function collapsed(title: string, section: Section): Section {
  return {
    ...section,
    head: `<details><summary>${title}</summary>\n\n${section.head}`,
    tail: `${section.tail ? `${section.tail}\n` : ''}\n</details>`,
  }
}

/** A row for each item. The first 20 get a high rank, and the rest are kept only while there is room. */
export function listRows<T>(items: readonly T[], noun: string, text: (item: T) => string): Row[] {
  return items.map((item, index) => ({
    rank: index < 20 ? 'cause' : 'outline',
    noun,
    text: () => text(item),
  }))
}
