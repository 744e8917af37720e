import type {
  ActionInvocation,
  AttributeChange,
  FleetRoll,
  PartDetail,
  PlanSummary,
  ResourceChange,
} from '../../core/plan.js'
import type { PlanRules } from '../../core/plan-rules.js'
import type { Secrets } from '../secrets.js'
import { describe, forcesReplacement, HIDDEN, shownDifferences } from './attributes.js'
import { differences, type Difference } from './differences.js'
import { summarizeDrift } from './drift.js'
import { IgnoreList } from './ignored.js'
import { detailOf } from './part-details.js'
import { PlanIdentity } from './plan-id.js'
import { actionOf, invocationChange, type PlanJson } from './plan-json.js'
import { rollOf } from './rolls.js'
import { RunValues } from './run-values.js'

export interface PlanContext {
  stackKey: string
  destroy: boolean
  rules: PlanRules
  secrets: Secrets
  /** What may hide behind a sensitive or unknown value, by its key in `parts`. */
  sources: ReadonlyMap<string, unknown>
  /** Folders whose path differs between runs, by a name that does not. */
  folders: Readonly<Record<string, string | string[]>>
  /** The `plan-ignore` patterns. */
  ignore?: readonly string[]
  /** Hides what the run hides in its comment. */
  redact?: (text: string) => string
}

/** What the resources, invocations and outputs of one plan are summarized with. */
interface Summarizer {
  identity: PlanIdentity
  secrets: Secrets
  show: (address: string, leaf: Difference) => AttributeChange
  addDetail: (address: string, action: string, shown: readonly Difference[], isHidden?: boolean) => void
}

/** The plan's secrets must be registered first. */
export function summarizePlan(plan: PlanJson, context: PlanContext): PlanSummary {
  const { secrets, destroy, rules } = context
  const ignoreList = new IgnoreList(context.ignore ?? [])
  const run = new RunValues(plan, context.sources, rules)
  const identity = new PlanIdentity(secrets, context.folders, ignoreList, run)
  const drift = summarizeDrift(plan, secrets.all, rules)
  const drifted = new Set(drift.map(({ address }) => address))
  const details: Record<string, PartDetail> = {}
  const normalize = (text: string): string => identity.withoutFolders(context.redact?.(text) ?? text)
  const summarizer: Summarizer = {
    identity,
    secrets,
    show: (address, leaf) => ({
      ...describe(leaf, secrets.all),
      ...(ignoreList.covers(address, leaf.path) && { ignored: true }),
    }),
    addDetail(address, action, shown, isHidden = false) {
      const isIgnored = ({ path }: Difference): boolean => ignoreList.covers(address, path)
      details[secrets.given.conceal(address)] = {
        ...detailOf(action, shown, isIgnored, { secrets: secrets.all, run, normalize, isHidden }),
        ...(drifted.has(address) && { drifted: true }),
      }
    },
  }

  const changes: ResourceChange[] = []
  const rolls: FleetRoll[] = []
  for (const resource of plan.resource_changes ?? []) {
    const action = actionOf(resource)
    if (action === undefined) continue
    const { address, type, change, previous_address: movedFrom } = resource
    const found = differences(change)
    const replacePaths = change.replace_paths ?? []
    const shown = shownDifferences(action, found, replacePaths)
    const attributes = shown.map((leaf) => ({
      ...summarizer.show(address, leaf),
      ...(forcesReplacement(leaf, replacePaths) && { forcesReplacement: true }),
    }))
    if (resource.deposed === undefined) summarizer.addDetail(address, action, shown)
    changes.push({
      address,
      type,
      action,
      attributes,
      ...(rules.templates.has(type) && { isTemplate: true }),
      ...(movedFrom !== undefined && { movedFrom }),
      ...(change.importing !== undefined && action !== 'import' && { imported: true }),
      ...(resource.deposed !== undefined && { deposed: true }),
    })
    identity.addResource(resource, action, found, rules.fleets.get(type)?.sizeAttribute)
    const roll = rollOf(rules.fleets.get(type)?.roll, resource, action, found)
    if (roll) rolls.push(roll)
  }

  const invocations = summarizeInvocations(plan, summarizer)
  const outputs = summarizeOutputs(plan, rules, summarizer)
  for (const [key, content] of context.sources) identity.addSource(key, content)
  if (destroy) identity.addSource('destroy', true)
  const ignored = ignoreList.finish(plan, (name) => secrets.all.conceal(name))
  if (ignored) identity.addSource('plan-ignore', ignored.patterns)
  const hasChanges = changes.length + invocations.length + outputs.length > 0
  return {
    ...identity.finish(context.stackKey),
    hasChanges,
    destroy,
    changes,
    ...(invocations.length > 0 && { invocations }),
    outputs,
    rolls,
    details,
    ...(ignored && { ignored }),
    ...(drift.length > 0 && { drift }),
  }
}

function summarizeInvocations(plan: PlanJson, { identity, show, addDetail }: Summarizer): ActionInvocation[] {
  return (plan.action_invocations ?? []).map((invocation) => {
    const found = differences(invocationChange(invocation))
    identity.addInvocation(invocation, found)
    addDetail(invocation.address, 'invoke', found)
    const trigger = invocation.lifecycle_action_trigger
    return {
      address: invocation.address,
      triggeredBy: trigger?.triggering_resource_address,
      // The plan says `AfterUpdate` where the code says `after_update`.
      event: trigger?.action_trigger_event?.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase(),
      attributes: found.map((difference) => show(invocation.address, difference)),
    }
  })
}

function summarizeOutputs(
  plan: PlanJson,
  rules: PlanRules,
  { identity, secrets, addDetail }: Summarizer,
): AttributeChange[] {
  const transition = ({ before, after }: Difference): string => JSON.stringify([before, after])
  const fleetDrift = new Set(
    (plan.resource_drift ?? [])
      .filter(({ type }) => rules.fleets.has(type))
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
    const leaf = isSensitive ? { path: [name], unknown: whole.unknown, sensitive } : whole
    const shown = describe(leaf, secrets.all)
    // An output is shown whole, so a script anywhere in it hides all its leaves.
    addDetail(`output.${name}`, 'output', intended, [shown.before, shown.after].includes(HIDDEN))
    return shown
  })
}
