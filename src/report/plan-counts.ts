import type { ChangeAction, PlanSummary, ResourceChange } from '../core/plan.js'
import { plural } from '../core/words.js'

/** The verb for each action, in the order in which a plan lists them: the most destructive first. */
export const VERBS: Record<ChangeAction, string> = {
  delete: 'destroy',
  replace: 'replace',
  update: 'update',
  create: 'create',
  import: 'import',
  move: 'move',
  forget: 'forget',
}

export const ACTIONS = Object.keys(VERBS) as ChangeAction[]

export function countChanges(plan: PlanSummary): Record<ChangeAction, number> {
  const counts = { delete: 0, replace: 0, update: 0, create: 0, import: 0, move: 0, forget: 0 }
  for (const { action } of plan.changes) counts[action]++
  return counts
}

/**
 * Whether the change replaces a template. That is routine and loses nothing: a template cannot be edited, so
 * every release replaces it.
 */
export function isNewTemplate({ action, isTemplate }: ResourceChange): boolean {
  return action === 'replace' && isTemplate === true
}

/** The plan's counts in words, such as `1 to destroy, 2 to update`. */
export function describeCounts(plan: PlanSummary): string {
  const counts = countChanges(plan)
  const templates = plan.changes.filter(isNewTemplate).length
  counts.replace -= templates
  counts.import += plan.changes.filter(({ imported }) => imported).length
  const parts = ACTIONS.filter((action) => counts[action] > 0).map(
    (action) => `${counts[action]} to ${VERBS[action]}`,
  )
  if (templates > 0) parts.push(plural(templates, 'new template'))
  if (plan.invocations) parts.push(`${plural(plan.invocations.length, 'action')} to invoke`)
  if (parts.length > 0) return parts.join(', ')
  return plan.outputs.length > 0 ? `${plural(plan.outputs.length, 'output')} to change` : 'no changes'
}
