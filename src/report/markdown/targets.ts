import { plural } from '../../core/words.js'
import { passes, type InstanceVerdict, type TargetVerdict } from '../../health/verdict.js'
import { KIND_NAMES } from '../headline.js'
import { progressOf } from '../progress.js'
import { folded, type Rank, type Section } from './budget.js'
import { code, htmlCode, link, prose, tableHead, tableRow } from './escape.js'
import { instanceTable } from './instances.js'

/** In a longer table, the instances that pass are folded away from those that need a look. */
const SHORT_TABLE = 10

const REASON_LIMIT = 500

/**
 * `live` targets may still change. `final` ones are the verdict. `past` ones describe a release that has
 * been rolled back since, so all of them are folded.
 */
export type Tense = 'live' | 'final' | 'past'

/**
 * The groups that need a look, then those that are healthy, then the targets that list no instances.
 * `said` is the sentence above them, which is not repeated.
 */
export function targetSections(targets: readonly TargetVerdict[], tense: Tense, said: string): Section[] {
  const groups = targets.filter(isGroup)
  const others = targets.filter((target) => !isGroup(target) && (tense !== 'past' || needsLook(target)))
  return [
    ...groups
      .filter(needsLook)
      .flatMap((group) => (tense === 'past' ? foldedGroup(group, tense) : openGroup(group, tense, said))),
    ...groups
      .filter((group) => !needsLook(group) && tense !== 'past')
      .map((group) => foldedGroup(group, tense)),
    ...(others.length > 0 ? [targetTable(others, tense)] : []),
  ]
}

function isGroup({ role, instances }: TargetVerdict): boolean {
  return role === 'group' || instances.length > 0
}

function needsLook({ status, unread, instances }: TargetVerdict): boolean {
  return status !== 'healthy' || unread === true || instances.some(({ sick }) => sick)
}

function rankOf(target: TargetVerdict): Rank {
  return passes(target.status) && !target.instances.some(({ sick }) => sick) ? 'outline' : 'trouble'
}

function openGroup(group: TargetVerdict, tense: Tense, said: string): Section[] {
  const instances = group.instances
  const isFolded = ({ sick, status }: InstanceVerdict): boolean =>
    instances.length > SHORT_TABLE && !sick && passes(status)
  const title = `#### ${iconOf(group, tense)} ${nameOf(group)} · ${KIND_NAMES[group.kind]}`
  const isSaid = group.status === 'failed' && !group.unread && said.includes(group.reason)
  const status = isSaid ? `${group.healthy} of ${group.desired} ready` : reasonOf(group)
  const open = groupSection(
    group,
    `${title}\n\n${bar(group)} ${status}`,
    instances.filter((instance) => !isFolded(instance)),
  )
  const rest = instances.filter(isFolded)
  if (rest.length === 0) return [open]
  const word = rest.every(({ status }) => status === 'healthy') ? 'healthy' : 'running'
  return [open, folded(plural(rest.length, `${word} instance`), { rank: 'detail', ...instanceTable(rest) })]
}

function foldedGroup(group: TargetVerdict, tense: Tense): Section {
  const title = `${iconOf(group, tense)} ${htmlCode(group.name)} · ${KIND_NAMES[group.kind]} &nbsp;${bar(group)} ${group.healthy}/${group.desired}`
  return folded(title, groupSection(group, `${nameOf(group)}: ${reasonOf(group)}`, group.instances))
}

function groupSection(group: TargetVerdict, intro: string, instances: InstanceVerdict[]): Section {
  const section = { rank: rankOf(group), noun: 'target', head: intro }
  if (instances.length === 0) return section
  const { head, rows } = instanceTable(instances)
  return { ...section, head: `${intro}\n\n${head}`, rows }
}

function targetTable(targets: readonly TargetVerdict[], tense: Tense): Section {
  return {
    rank: targets.some((target) => rankOf(target) === 'trouble') ? 'trouble' : 'outline',
    head: tableHead(['Target', 'Kind', 'Status']),
    rows: targets.map((target) => ({
      rank: rankOf(target),
      noun: 'target',
      text: () =>
        tableRow([
          `${iconOf(target, tense)}&nbsp;${nameOf(target)}`,
          KIND_NAMES[target.kind],
          reasonOf(target),
        ]),
    })),
  }
}

function nameOf(target: TargetVerdict): string {
  return link(code(target.name), target.link)
}

function reasonOf({ reason, unread, instances }: TargetVerdict): string {
  return prose(reason, REASON_LIMIT) + (unread && instances.length > 0 ? ' _(instances as last read)_' : '')
}

function iconOf({ status, unread, instances }: TargetVerdict, tense: Tense): string {
  if (unread) return '❔'
  if (status === 'converging') return tense !== 'live' && instances.some(({ sick }) => sick) ? '❌' : '⏳'
  return { healthy: '✅', unverified: '⚠️', failed: '❌' }[status]
}

function bar(target: TargetVerdict): string {
  const { passing, sick, waiting } = progressOf(target)
  const isProven =
    !target.unread && ![target, ...target.instances].some(({ status }) => status === 'unverified')
  return (isProven ? '🟩' : '🟨').repeat(passing) + '🟥'.repeat(sick) + '⬜'.repeat(waiting)
}
