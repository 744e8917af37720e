import type { GateOutcome } from '../verdict.js'
import type { EvaluatedTarget } from './round-evaluator.js'

/**
 * Splits the groups' addresses by whether their health was proven. A rollback returns only to proven
 * releases.
 */
export function groupsByProof(
  entries: readonly EvaluatedTarget[],
  alreadyUnhealthy: ReadonlySet<string>,
): GateOutcome['fleets'] {
  const groups = entries.filter(({ verdict }) => verdict.role === 'group')
  const isProven = ({ verdict, group }: EvaluatedTarget): boolean =>
    !alreadyUnhealthy.has(verdict.id) &&
    (verdict.status === 'healthy' || (group?.view.managedService === true && verdict.healthy > 0))
  const addresses = (chosen: EvaluatedTarget[]): string[] =>
    chosen.map(({ verdict }) => verdict.address ?? verdict.id)
  // With no group, a passing URL or load balancer is the only sign of health that a release can have.
  const candidates = groups.length > 0 ? groups : entries
  return {
    proven: addresses(candidates.filter(isProven)),
    unproven: addresses(groups.filter((entry) => !isProven(entry))),
  }
}
