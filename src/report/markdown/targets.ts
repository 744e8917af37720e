import { plural } from '../../core/words.js'
import { passes, type InstanceVerdict, type TargetVerdict } from '../../health/verdict.js'
import { isFleet } from '../impact.js'
import { progressOf } from '../progress.js'
import { folded, type Rank, type Section } from './budget.js'
import { code, htmlCode, link, prose, tableHead, tableRow } from './escape.js'
import { instanceTable } from './instances.js'
import type { Ages, AgesOf } from './serving.js'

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
 * `shown` is what the comment has said above them, which is not repeated.
 */
export function targetSections(
  targets: readonly TargetVerdict[],
  tense: Tense,
  shown: string,
  agesOf: AgesOf,
): Section[] {
  const groups = targets.filter(isFleet)
  const others = targets.filter((target) => !isFleet(target))
  const troubled = groups.filter(needsLook)
  if (tense === 'past') {
    const failing = others.filter(needsLook)
    return [
      ...troubled.map((group) => foldedGroup(group, tense, agesOf(group))),
      ...(failing.length > 0
        ? [folded('Other targets when the release failed', targetTable(failing, tense))]
        : []),
    ]
  }
  // A load balancer that waits or fails with its groups adds nothing to them.
  const addsNews = (target: TargetVerdict): boolean =>
    needsLook(target) && (target.role !== 'balancer' || target.unread === true || troubled.length === 0)
  const table = targetTable(others, tense)
  const isOpen = groups.length === 0 || others.some(addsNews)
  return [
    ...troubled.flatMap((group) => openGroup(group, tense, shown, agesOf(group))),
    ...groups.filter((group) => !needsLook(group)).map((group) => foldedGroup(group, tense, agesOf(group))),
    ...(others.length > 0 ? [isOpen ? table : folded(plural(others.length, 'other target'), table)] : []),
  ]
}

function needsLook({ status, unread, instances }: TargetVerdict): boolean {
  return status !== 'healthy' || unread === true || instances.some(({ sick }) => sick)
}

function rankOf(target: TargetVerdict): Rank {
  return passes(target.status) && !target.instances.some(({ sick }) => sick) ? 'outline' : 'trouble'
}

function openGroup(group: TargetVerdict, tense: Tense, shown: string, ages: Ages): Section[] {
  const instances = group.instances
  const isFolded = ({ sick, status }: InstanceVerdict): boolean =>
    instances.length > SHORT_TABLE && !sick && passes(status)
  const title = `#### ${iconOf(group, tense)} ${nameOf(group)} · ${group.title}`
  const isCounted = !group.unread && group.serving !== undefined
  const reason = shown.includes(reasonOf(group)) ? '' : `<br><sub>${reasonOf(group)}</sub>`
  const status = isCounted ? countsOf(group, tense, ages) + reason : reasonOf(group)
  const open = groupSection(
    group,
    `${title}\n\n${bar(group)} ${status}`,
    instances.filter((instance) => !isFolded(instance)),
    ages,
  )
  const rest = instances.filter(isFolded)
  if (rest.length === 0) return [open]
  const word = rest.every(({ status }) => status === 'healthy') ? 'healthy' : 'running'
  return [
    open,
    folded(plural(rest.length, `${word} instance`), { rank: 'detail', ...instanceTable(rest, ages) }),
  ]
}

function foldedGroup(group: TargetVerdict, tense: Tense, ages: Ages): Section {
  const name = htmlCode(group.name)
  const title =
    tense === 'past'
      ? `${name} when the release failed: ${countsOf(group, tense, ages)}`
      : `${iconOf(group, tense)} ${name} · ${group.title} &nbsp;${bar(group)} ${group.healthy}/${group.desired}`
  return folded(title, groupSection(group, `${nameOf(group)}: ${reasonOf(group)}`, group.instances, ages))
}

/** Such as `2 old serving, 1 new sick`. */
function countsOf({ instances, serving }: TargetVerdict, tense: Tense, ages: Ages): string {
  const counts = new Map<string, number>()
  const conditionOf = (instance: InstanceVerdict): string => {
    // An instance that is still booting fails its checks too.
    if (instance.sick) return tense === 'live' && instance.current ? 'not healthy yet' : 'sick'
    if (serving === undefined) return 'unchecked'
    return instance.serving ? 'serving' : 'not serving'
  }
  for (const instance of instances.toSorted((a, b) => Number(b.serving) - Number(a.serving))) {
    const age = instance.current ? ages.current : ages.other
    const words = age === 'current' ? conditionOf(instance) : `${age} ${conditionOf(instance)}`
    counts.set(words, (counts.get(words) ?? 0) + 1)
  }
  return [...counts].map(([words, count]) => `${count} ${words}`).join(', ') || 'no instances'
}

function groupSection(
  group: TargetVerdict,
  intro: string,
  instances: InstanceVerdict[],
  ages: Ages,
): Section {
  const section = { rank: rankOf(group), noun: 'target', head: intro }
  if (instances.length === 0) return section
  const { head, rows } = instanceTable(instances, ages)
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
        tableRow([`${iconOf(target, tense)}&nbsp;${nameOf(target)}`, target.title, reasonOf(target)]),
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
  const { passing, old, sick, waiting } = progressOf(target)
  const isProven =
    !target.unread && ![target, ...target.instances].some(({ status }) => status === 'unverified')
  return (
    (isProven ? '🟩' : '🟨').repeat(passing) + '🟦'.repeat(old) + '🟥'.repeat(sick) + '⬜'.repeat(waiting)
  )
}
