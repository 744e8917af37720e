import { deflateRawSync, inflateRawSync } from 'node:zlib'

/** A plan that was put before reviewers. */
export interface PostedPlan {
  id: string
  /** The commit that it was made for. */
  commit: string
  /** GitHub's time of the edit that posted it. That edit cannot know it, so the next one writes it down. */
  postedAt?: string
  /** Whether an apply has started on it, however that ended. */
  used: boolean
  /** Absent when the plan has too many to fit. */
  parts?: Record<string, string>
}

/** What a comment of this action remembers, hidden in its first line. */
export interface ReviewRecord {
  /** A stack's key, or the name of a reply. */
  key: string
  /** The label of a stack that has state; a reply has none. */
  label?: string
  plan?: PostedPlan
}

const VERSION = '1'
const MAX_RECORD_LENGTH = 20_000
const MAX_INFLATED_BYTES = 4 * 1024 * 1024

/** Anchored at the start of the body, where no text from a plan or a cloud can stand. */
const MARKER = /^<!-- terraform-health-gate v(\d+) ([\w-]+) ([\w+/=]*) -->/

/** The key of the one reply that all stacks give to a comment. */
export function replyKey(commentId: number): string {
  return `reply-${commentId}`
}

export function isReplyKey(key: string): boolean {
  return key.startsWith('reply-')
}

export function encodeRecord({ key, label, plan }: ReviewRecord): string {
  const data = deflateRawSync(JSON.stringify({ label, plan })).toString('base64')
  if (data.length > MAX_RECORD_LENGTH && plan?.parts)
    return encodeRecord({ key, label, plan: { ...plan, parts: undefined } })
  return `<!-- terraform-health-gate v${VERSION} ${key} ${data} -->`
}

/** A record that is damaged or of another version still names its comment, but approves nothing. */
export function decodeRecord(body: string, editedAt: string): ReviewRecord | undefined {
  const [, version, key, data = ''] = MARKER.exec(body) ?? []
  if (key === undefined) return undefined
  if (version !== VERSION) return { key }
  try {
    const json = inflateRawSync(Buffer.from(data, 'base64'), { maxOutputLength: MAX_INFLATED_BYTES })
    const { label, plan } = JSON.parse(json.toString()) as Omit<ReviewRecord, 'key'>
    return { key, label, plan: plan && { ...plan, postedAt: plan.postedAt ?? editedAt } }
  } catch {
    return { key }
  }
}
