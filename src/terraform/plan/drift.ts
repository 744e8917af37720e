import { member } from '../../core/json.js'
import type { ResourceChange } from '../../core/plan.js'
import type { FleetRules, PlanRules } from '../../core/plan-rules.js'
import type { SecretSet } from '../session-secrets.js'
import { toAttributeChange } from './attributes.js'
import { differences, holdsTrue, type Difference } from './differences.js'
import { isSize } from './plan-id.js'
import { actionOf, type Path, type PlanJson } from './plan-json.js'

/** Attributes that a cloud rewrites by itself, in any resource. */
const CLOUD_METADATA = /^(etag|(\w+_)?fingerprint|updated?_(time|at)|last_modified\w*)$/

/** Attributes of a fleet that change whenever it scales, repairs an instance or rolls out. */
const FLEET_STATUS =
  /^(status|operation|instances|predicted_capacity|warm_pool_size|instance_group_urls|managed_instance_group_urls)$/

/**
 * What changed outside Terraform since the state was written. Attributes that change by themselves are left
 * out.
 */
export function summarizeDrift(plan: PlanJson, secrets: SecretSet, rules: PlanRules): ResourceChange[] {
  const planned = new Map((plan.resource_changes ?? []).map(({ address, change }) => [address, change]))
  return (plan.resource_drift ?? []).flatMap((resource): ResourceChange[] => {
    const { address, type, change } = resource
    const action = actionOf(resource)
    if (action === 'delete') return [{ address, type, action, attributes: [] }]
    if (action !== 'update') return []
    // Use the plan's sensitive marks too, because the code may mark a value that the state does not mark yet.
    const marks = [planned.get(address)?.before_sensitive, planned.get(address)?.after_sensitive]
    const attributes = differences(change)
      .filter((leaf) => !changesByItself(rules.fleets.get(type), leaf))
      .map((leaf) =>
        marks.some((tree) => isMarked(tree, leaf.path))
          ? { path: leaf.path, unknown: false, sensitive: { before: true, after: true } }
          : leaf,
      )
      .map((leaf) => toAttributeChange(leaf, secrets))
    return attributes.length > 0 ? [{ address, type, action, attributes }] : []
  })
}

function changesByItself(
  fleet: FleetRules | undefined,
  { path, before, after, sensitive }: Difference,
): boolean {
  const first = String(path[0])
  if (CLOUD_METADATA.test(first)) return true
  if (fleet && (isSize(path, fleet.sizeAttribute) || FLEET_STATUS.test(first))) return true
  // A refresh fills in a zero value, such as `""` or `0`, for an argument that was never set. That is not
  // drift.
  return !sensitive && !before && !after
}

function isMarked(marks: unknown, [step, ...rest]: Path): boolean {
  return step === undefined ? holdsTrue(marks) : marks === true || isMarked(member(marks, step), rest)
}
