export const COMMENT_VERBS = ['plan', 'apply', 'gate', 'rollback', 'unlock', 'help'] as const

export type CommentVerb = (typeof COMMENT_VERBS)[number]

export interface CommentCommand {
  verb: CommentVerb
  label?: string
  /** A plan's id for `apply`, a lock's for `unlock`. */
  id?: string
}

export const PLAN_ID = /^[0-9a-f]{12,64}$/i

/**
 * Reads `/terraform VERB [label] [id]` from the first line; undefined for any other comment.
 * A single word after the verb is a label if it equals `ownLabel`, even if it looks like an id.
 */
export function parseCommentCommand(body: string, ownLabel: string): CommentCommand | undefined {
  const [firstLine = ''] = body.trimStart().split(/[\r\n]/, 1)
  const [prefix, word = 'help', ...rest] = firstLine.trim().split(/\s+/)
  const verb = COMMENT_VERBS.find((candidate) => candidate === word.toLowerCase())
  if (prefix?.toLowerCase() !== '/terraform' || verb === undefined) return undefined

  const takesId = verb === 'apply' || verb === 'unlock'
  // Prose such as "/terraform apply is what I would run next" is not a command.
  if (rest.length > (takesId ? 2 : 1)) return undefined
  const [first, second] = rest.map((argument) => argument.replaceAll('`', ''))
  if (rest.some((argument) => /^[-–—]/.test(argument))) return undefined
  if (verb === 'apply' && second !== undefined && !PLAN_ID.test(second)) return undefined
  if (first === undefined || second !== undefined || sameLabel(first, ownLabel))
    return { verb, label: first, id: second }
  return verb === 'unlock' || (verb === 'apply' && PLAN_ID.test(first))
    ? { verb, id: first }
    : { verb, label: first }
}

export function sameLabel(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}
