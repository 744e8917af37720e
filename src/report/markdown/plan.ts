import type { ActionInvocation, FleetRoll, PlanSummary, ResourceChange } from '../../core/plan.js'
import { listSome, plural } from '../../core/words.js'
import { describeCounts, isNewTemplate } from '../plan-counts.js'
import { folded, listRows, type Section } from './budget.js'
import { diffSection, driftSection } from './diff.js'
import { code, prose, tableHead, tableRow } from './escape.js'

/** A plan that someone has yet to decide on. */
export function proposalSections(
  plan: PlanSummary,
  applyCommand: string | undefined,
  showsValues: boolean,
): Section[] {
  if (!plan.hasChanges) {
    const check: Section[] = applyCommand
      ? [{ rank: 'verdict', head: `Comment ${code(applyCommand)} to check the fleet's health.` }]
      : []
    return [...driftSections(plan, showsValues), ...check]
  }
  return [
    ...lossSections(plan),
    ...invocationSections(plan.invocations ?? []),
    ...rollSections(plan.rolls),
    ...ignoredSections(plan),
    folded(showsValues ? 'Show the diff' : 'Show the resources', diffSection(plan, showsValues)),
    ...driftSections(plan, showsValues),
    { rank: 'verdict', head: approval(plan, applyCommand) },
  ]
}

/** The plan of a run that went on to apply it, for the record. */
export function recordSections(plan: PlanSummary, showsValues: boolean): Section[] {
  return plan.hasChanges ? [folded(`Plan: ${describeCounts(plan)}`, diffSection(plan, showsValues))] : []
}

function driftSections({ drift }: PlanSummary, showsValues: boolean): Section[] {
  if (!drift) return []
  return [
    folded(`${plural(drift.length, 'resource')} changed outside Terraform`, driftSection(drift, showsValues)),
  ]
}

/** Never folded: the apply may give these other values than the diff shows. */
function ignoredSections({ ignored }: PlanSummary): Section[] {
  if (!ignored) return []
  const patterns = listSome(
    ignored.patterns.map((pattern) => code(pattern)),
    20,
  )
  return [
    {
      rank: 'verdict',
      head: `**Not covered by the review:** ${code('plan-ignore')} lets the apply use other values for ${patterns}.`,
      rows: listRows(
        ignored.names.filter((name) => !ignored.patterns.includes(name)),
        'ignored attribute',
        (name) => `- ${code(name)}`,
      ),
    },
  ]
}

/** Never folded: these are the changes that cannot be taken back. */
function lossSections({ changes }: PlanSummary): Section[] {
  const deleted = changes.filter(({ action }) => action === 'delete')
  const replaced = changes.filter((change) => change.action === 'replace' && !isNewTemplate(change))
  const effects = [
    deleted.length > 0 && `destroys ${plural(deleted.length, 'resource')}`,
    replaced.length > 0 && `replaces ${plural(replaced.length, 'resource')}`,
  ].filter(Boolean)
  if (effects.length === 0) return []
  const losses = [...deleted, ...replaced]
  return [
    {
      rank: 'verdict',
      head: `> [!CAUTION]\n> **This plan ${effects.join(' and ')}.**`,
      rows: listRows(losses, 'listed loss', lossLine),
    },
  ]
}

function lossLine({ action, address, attributes }: ResourceChange): string {
  if (action === 'delete') return `> - **destroy** ${code(address)}`
  const causes = attributes
    .filter(({ forcesReplacement }) => forcesReplacement)
    .map(({ path }) => code(path, 100))
  return `> - **replace** ${code(address)}${causes.length > 0 ? `, because of ${listSome(causes)}` : ''}`
}

/** Never folded: an action can do anything that its provider can, and leaves no trace in state. */
function invocationSections(invocations: readonly ActionInvocation[]): Section[] {
  if (invocations.length === 0) return []
  const line = ({ address, triggeredBy }: ActionInvocation): string =>
    `> - **invoke** ${code(address)}${triggeredBy ? `, triggered by ${code(triggeredBy)}` : ''}`
  return [
    {
      rank: 'verdict',
      head: `> [!WARNING]\n> **This plan invokes ${plural(invocations.length, 'action')}.**`,
      rows: listRows(invocations, 'listed action', line),
    },
  ]
}

function rollSections(rolls: readonly FleetRoll[]): Section[] {
  if (rolls.length === 0) return []
  const line = ({ name, instances, cause }: FleetRoll): string =>
    tableRow([`🔄&nbsp;${code(name)}`, String(instances ?? 'known after apply'), prose(cause, 200)])
  return [
    {
      rank: 'cause',
      head: tableHead(['Fleet that will roll', 'Instances', 'Why']),
      rows: listRows(rolls, 'fleet', line),
    },
  ]
}

function approval({ id, destroy }: PlanSummary, applyCommand: string | undefined): string {
  const input = code(`plan-id: ${id}`)
  if (destroy) return `**To destroy,** run the action with \`command: destroy\` and ${input}.`
  if (applyCommand)
    return `**To apply,** comment ${code(applyCommand)}. Only this plan, ${code(id)}, will be applied.`
  return `**To apply** exactly this plan, run the action with ${input}.`
}
