import type {
  ActionInvocation,
  AttributeChange,
  ChangeAction,
  PlanSummary,
  ResourceChange,
} from '../../core/plan.js'
import { excerpt } from '../../core/words.js'
import { ACTIONS, VERBS } from '../plan-counts.js'
import { printable } from '../plain-text.js'
import type { Rank, Row, Section } from './size-limit.js'
import { verbatim } from './escape.js'

const LINE_LIMIT = 600
const PRIORITY_LINES = 40

/**
 * The first character of each action's line, by which GitHub colours it. Every line of the diff starts with a
 * sign or a space that we add, so no value can close the code fence.
 */
const SIGNS: Record<ChangeAction, string> = {
  delete: '-',
  replace: '!',
  update: '!',
  create: '+',
  import: '+',
  move: '#',
  forget: '#',
}

/**
 * The plan as a diff. When space is short, addresses are kept first, then the values of changed resources,
 * then those of new ones.
 */
export function diffSection(plan: PlanSummary, showsValues: boolean): Section {
  const changes = ACTIONS.flatMap((action) => plan.changes.filter((change) => change.action === action))
  const rows = changes.flatMap((change) => {
    const isEdit = change.action === 'update' || change.action === 'replace'
    const values = showsValues ? change.attributes.flatMap(attributeLines) : []
    return [
      row('outline', 'resource', resourceLine(change)),
      ...values.map((line, index) =>
        row(isEdit && index < PRIORITY_LINES ? 'detail' : 'more-detail', 'diff line', line),
      ),
    ]
  })
  const invocations = (plan.invocations ?? []).flatMap((invocation) => [
    row('outline', 'action', invocationLine(invocation)),
    ...(showsValues ? invocation.attributes.flatMap(attributeLines) : []).map((line) =>
      row('detail', 'diff line', line),
    ),
  ])
  const outputs = plan.outputs.flatMap((output) => [
    row('outline', 'output', `! output.${output.path}`),
    ...(showsValues ? attributeLines({ ...output, path: 'value' }) : []).map((line) =>
      row('detail', 'diff line', line),
    ),
  ])
  return { rank: 'outline', head: '```diff', rows: [...rows, ...invocations, ...outputs], tail: '```' }
}

/** The changes made outside Terraform. They get a low rank, because the apply does not make them. */
export function driftSection(drift: readonly ResourceChange[], showsAttributes: boolean): Section {
  const rows = drift.flatMap(({ action, address, attributes }) => [
    row('detail', 'drifted resource', action === 'delete' ? `- deleted ${address}` : `! changed ${address}`),
    ...(showsAttributes ? attributes : []).map(({ path }) =>
      row('more-detail', 'diff line', `      ${path}`),
    ),
  ])
  return { rank: 'detail', head: '```diff', rows, tail: '```' }
}

function row(rank: Rank, noun: string, line: string): Row {
  return { rank, noun, text: () => verbatim(line, LINE_LIMIT).replaceAll('\n', ' ') }
}

function resourceLine({ action, address, movedFrom, imported }: ResourceChange): string {
  return `${SIGNS[action]} ${imported ? 'import and ' : ''}${VERBS[action]} ${address}${movedFrom ? ` (moved from ${movedFrom})` : ''}`
}

function invocationLine({ address, triggeredBy, event }: ActionInvocation): string {
  return `! invoke ${address}${triggeredBy ? ` (${event ?? 'a change'} of ${triggeredBy})` : ''}`
}

function attributeLines({ path, before, after, forcesReplacement, ignored }: AttributeChange): string[] {
  // Skip the removal of an empty string. Providers store an unset string as empty, so a replacement appears
  // to remove dozens of them.
  if (before === '""' && after === undefined && !forcesReplacement) return []
  const name = excerpt(path, 200)
  const notes = [forcesReplacement && 'forces replacement', ignored && 'not covered by the review'].filter(
    Boolean,
  )
  const note = notes.length > 0 ? `  # ${notes.join(', ')}` : ''
  const [old, next] = [linesOf(before), linesOf(after)]
  if (old.length > 1 || next.length > 1) return [`      ${name}:${note}`, ...changedLines(old, next)]

  const [from, to] = fromFirstDifference(old[0], next[0])
  return [
    ...(from === undefined ? [] : [`-     ${name} = ${from}${to === undefined ? note : ''}`]),
    ...(to === undefined ? [] : [`+     ${name} = ${to}${note}`]),
  ]
}

function linesOf(value: string | undefined): string[] {
  if (value === undefined) return []
  // A script or a policy arrives as one quoted string, and is easier to review line by line.
  const unquoted = /^"(.*)"$/s
    .exec(value)?.[1]
    ?.replace(/\\([n"\\])/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped))
  return printable(unquoted?.includes('\n') ? unquoted : value).split('\n')
}

/**
 * Shows the lines in which two texts differ, and only counts the lines that they share at the start and the
 * end.
 */
function changedLines(old: string[], next: string[]): string[] {
  const start = sharedLength(old, next)
  const end = sharedLength(old.slice(start).reverse(), next.slice(start).reverse())
  const middle = (lines: string[], sign: string): string[] =>
    lines.slice(start, lines.length - end).map((line) => `${sign}       ${line}`)
  const unchanged = (count: number): string[] => (count > 0 ? [`#       (${count} unchanged)`] : [])
  return [...unchanged(start), ...middle(old, '-'), ...middle(next, '+'), ...unchanged(end)]
}

/**
 * Drops most of a long shared prefix. Otherwise both values could be cut before they differ, and look the
 * same.
 */
function fromFirstDifference(old?: string, next?: string): (string | undefined)[] {
  if (old === undefined || next === undefined) return [old, next]
  const shared = sharedLength(old, next)
  return shared < LINE_LIMIT / 2 ? [old, next] : [old, next].map((value) => `…${value.slice(shared - 40)}`)
}

function sharedLength(a: ArrayLike<string>, b: ArrayLike<string>): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}
