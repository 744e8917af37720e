import type {
  ActionInvocation,
  AttributeChange,
  FleetRoll,
  PlanSummary,
  ResourceChange,
} from '../../core/plan.js'
import { FLEET_TYPES } from '../fleet-types.js'
import type { Secrets } from '../secrets.js'
import { describe, describeAttributes } from './attributes.js'
import { differences, type Difference } from './differences.js'
import { PlanIdentity } from './plan-id.js'
import { actionOf, invocationChange, type PlanJson } from './plan-json.js'
import { rollOf } from './rolls.js'

export interface PlanContext {
  stackKey: string
  destroy: boolean
  secrets: Secrets
  /** What may hide behind a sensitive or unknown value, by its key in `parts`. */
  sources: ReadonlyMap<string, unknown>
  /** Folders whose path differs between runs, by a name that does not. */
  folders: Readonly<Record<string, string | string[]>>
}

/** The plan's secrets must be registered first. */
export function summarizePlan(plan: PlanJson, context: PlanContext): PlanSummary {
  const { secrets, destroy } = context
  const identity = new PlanIdentity(secrets, context.folders)
  const changes: ResourceChange[] = []
  const rolls: FleetRoll[] = []
  for (const resource of plan.resource_changes ?? []) {
    const action = actionOf(resource)
    if (action === undefined) continue
    const { address, type, change, previous_address: movedFrom } = resource
    const found = differences(change)
    const attributes = describeAttributes(action, found, change.replace_paths ?? [], secrets.all)
    changes.push({
      address,
      type,
      action,
      attributes,
      ...(movedFrom !== undefined && { movedFrom }),
      ...(resource.deposed !== undefined && { deposed: true }),
    })
    identity.addResource(resource, action, found)
    const roll = rollOf(resource, action, found)
    if (roll) rolls.push(roll)
  }

  const invocations = summarizeInvocations(plan, identity, secrets)
  const outputs = summarizeOutputs(plan, identity, secrets)
  for (const [key, content] of context.sources) identity.addSource(key, content)
  if (destroy) identity.addSource('destroy', true)
  const hasChanges = changes.length + invocations.length + outputs.length > 0
  return {
    ...identity.finish(context.stackKey),
    hasChanges,
    destroy,
    changes,
    ...(invocations.length > 0 && { invocations }),
    outputs,
    rolls,
  }
}

function summarizeInvocations(plan: PlanJson, identity: PlanIdentity, secrets: Secrets): ActionInvocation[] {
  return (plan.action_invocations ?? []).map((invocation) => {
    const found = differences(invocationChange(invocation))
    identity.addInvocation(invocation, found)
    const trigger = invocation.lifecycle_action_trigger
    return {
      address: invocation.address,
      triggeredBy: trigger?.triggering_resource_address,
      // The plan says `AfterUpdate` where the code says `after_update`.
      event: trigger?.action_trigger_event?.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase(),
      attributes: found.map((difference) => describe(difference, secrets.all)),
    }
  })
}

function summarizeOutputs(plan: PlanJson, identity: PlanIdentity, secrets: Secrets): AttributeChange[] {
  const transition = ({ before, after }: Difference): string => JSON.stringify([before, after])
  const fleetDrift = new Set(
    (plan.resource_drift ?? [])
      .filter(({ type }) => FLEET_TYPES.has(type))
      .flatMap(({ change }) =>
        differences(change)
          .filter(({ sensitive }) => !sensitive)
          .map(transition),
      ),
  )
  return Object.entries(plan.output_changes ?? {}).flatMap(([name, change]) => {
    if (change.actions[0] === 'no-op') return []
    const found = differences(change)
    // An output that only passes on a fleet's new size is refresh noise.
    const intended = found.filter((difference) => !fleetDrift.has(transition(difference)))
    if (intended.length > 0 || found.length === 0) identity.addOutput(name, intended)
    const { before, after, after_unknown: unknown } = change
    const whole: Difference = {
      path: [name],
      before: before ?? undefined,
      after: after ?? undefined,
      unknown: found.some((leaf) => leaf.unknown) || unknown === true,
    }
    const isSensitive = change.before_sensitive === true || change.after_sensitive === true
    const sensitive = { before: whole.before !== undefined, after: whole.after !== undefined }
    return describe(isSensitive ? { path: [name], unknown: whole.unknown, sensitive } : whole, secrets.all)
  })
}
