import { worstInstancesFirst } from '../judge/instance.js'
import { passes, type InstanceVerdict, type TargetVerdict } from '../verdict.js'
import type { TargetFacts } from './facts.js'
import type { Decision } from './rules.js'

/** Puts a target's facts and its status together, as reports show them. */
export function targetVerdict(facts: TargetFacts, { failureReason, ...decision }: Decision): TargetVerdict {
  const verdict = { ...facts.target, ...facts.counts, ...decision }
  if (facts.readError) return verdict
  const instances = failureReason ? markFailed(verdict.instances) : verdict.instances
  return { ...verdict, instances, outageMs: facts.outageMs }
}

/**
 * Marks a failed target's unhealthy instances as failed, along with every new instance that does not pass.
 * A crashing instance may be caught between two repairs, when no check rejects it.
 */
function markFailed(instances: readonly InstanceVerdict[]): InstanceVerdict[] {
  return worstInstancesFirst(
    instances.map((instance) =>
      instance.sick || (instance.current && !passes(instance.status))
        ? { ...instance, status: 'failed', sick: true }
        : instance,
    ),
  )
}
