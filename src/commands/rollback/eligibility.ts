import { listSome } from '../../core/words.js'
import type { Baseline } from '../../health/baseline.js'
import type { GateOutcome, TargetVerdict } from '../../health/verdict.js'

/** The Terraform addresses that a rollback is about. */
export interface Damage {
  /** Fleets that were healthy before this apply, and have failed. */
  broken: string[]
  /** Fleets that were sick before it, and that it may have cured. */
  mended: string[]
}

/** What a failed release broke; or, as a sentence, why it is no case for a rollback. Pure. */
export function assessDamage(outcome: GateOutcome, baseline: Baseline | undefined): Damage | string {
  if (outcome.failureReason === 'cloud-access')
    return 'The cloud could not be read, so nothing shows that the release is bad.'
  if (!baseline) return 'This run changed nothing, so it has nothing to take back.'

  const groups = outcome.targets.filter(({ role }) => role === 'group')
  const failed = groups.filter(({ id }) => outcome.culprits.includes(id))
  if (failed.length === 0) return 'No fleet has failed, stalled or shown a sick new instance.'

  const broken = failed.filter(({ id }) => baseline.passing.has(id))
  if (broken.length === 0) {
    const names = listSome(failed.map(({ name }) => name))
    return `This apply did not break ${names}, which was not healthy before it, and a rollback could undo a fix.`
  }
  const wasSick = ({ id }: TargetVerdict): boolean => baseline.events.has(id) && !baseline.passing.has(id)
  const mended = groups.filter((group) => wasSick(group) && !failed.includes(group))
  return { broken: addressesOf(broken), mended: addressesOf(mended) }
}

function addressesOf(targets: readonly TargetVerdict[]): string[] {
  return targets.flatMap(({ address }) => address ?? [])
}
