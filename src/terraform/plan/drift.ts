import { member } from '../../core/json.js'
import type { ResourceChange } from '../../core/plan.js'
import type { FleetRules, PlanRules } from '../../core/plan-rules.js'
import type { SecretSet } from '../secrets.js'
import { describe } from './attributes.js'
import { differences, holdsTrue, type Difference } from './differences.js'
import { isSize } from './plan-id.js'
import { actionOf, type Path, type PlanJson } from './plan-json.js'

/** What a cloud rewrites by itself, in any resource. */
const BOOKKEEPING = /^(etag|(\w+_)?fingerprint|updated?_(time|at)|last_modified\w*)$/

/** What changes in a fleet whenever it scales, heals or rolls. */
const FLEET_ACTIVITY =
  /^(status|operation|instances|predicted_capacity|warm_pool_size|instance_group_urls|managed_instance_group_urls)$/

/** What changed outside Terraform since the state was written, less what changes by itself. */
export function summarizeDrift(plan: PlanJson, secrets: SecretSet, rules: PlanRules): ResourceChange[] {
  const planned = new Map((plan.resource_changes ?? []).map(({ address, change }) => [address, change]))
  return (plan.resource_drift ?? []).flatMap((resource): ResourceChange[] => {
    const { address, type, change } = resource
    const action = actionOf(resource)
    if (action === 'delete') return [{ address, type, action, attributes: [] }]
    if (action !== 'update') return []
    // The code may mark a value that the state does not mark yet.
    const marks = [planned.get(address)?.before_sensitive, planned.get(address)?.after_sensitive]
    const attributes = differences(change)
      .filter((leaf) => !isNoise(rules.fleets.get(type), leaf))
      .map((leaf) =>
        marks.some((tree) => isMarked(tree, leaf.path))
          ? { path: leaf.path, unknown: false, sensitive: { before: true, after: true } }
          : leaf,
      )
      .map((leaf) => describe(leaf, secrets))
    return attributes.length > 0 ? [{ address, type, action, attributes }] : []
  })
}

function isNoise(fleet: FleetRules | undefined, { path, before, after, sensitive }: Difference): boolean {
  const first = String(path[0])
  if (BOOKKEEPING.test(first)) return true
  if (fleet && (isSize(path, fleet.sizeAttribute) || FLEET_ACTIVITY.test(first))) return true
  // A refresh fills in a zero value for what was never set.
  return !sensitive && !before && !after
}

function isMarked(marks: unknown, [step, ...rest]: Path): boolean {
  return step === undefined ? holdsTrue(marks) : marks === true || isMarked(member(marks, step), rest)
}
