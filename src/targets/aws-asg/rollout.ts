// Finds out why a group runs other versions than the ones that were applied.
import type { Instance, InstanceRefresh } from '@aws-sdk/client-auto-scaling'
import { listSome, plural } from '../../core/words.js'
import type { Problem } from '../../health/view.js'
import { isActive } from './refresh.js'
import type { AutoScalingGroupSnapshot } from './snapshot.js'
import { isFloating, templatesOf, versionsOf, type LaunchSettings } from './versions.js'

const AFTER_A_GRACE = { certainty: 'certain', graces: 1 } as const

/**
 * What the group launches at present. A running refresh's desired configuration comes first, because AWS
 * copies it to the group only when the refresh succeeds.
 */
export function liveSettings({
  group,
  refresh,
}: Pick<AutoScalingGroupSnapshot, 'group' | 'refresh'>): LaunchSettings {
  const desired = isActive(refresh) && !refresh?.RollbackDetails ? refresh?.DesiredConfiguration : undefined
  return desired && templatesOf(desired).length > 0 ? desired : group
}

/** What instances should run: the settings in state or, if state names no version, the live ones. */
export function expectedSettings(snapshot: AutoScalingGroupSnapshot): LaunchSettings {
  const applied = snapshot.applied?.launch ?? {}
  return versionsOf(applied, []).length > 0 ? applied : liveSettings(snapshot)
}

function describe(
  settings: LaunchSettings,
  { templates }: AutoScalingGroupSnapshot,
  field: 'key' | 'label',
): string {
  const versions = versionsOf(settings, templates).map((version) => version[field])
  return versions.sort().join(' and ')
}

/** Reports that something else changed what the group launches after it was applied. */
export function superseded(snapshot: AutoScalingGroupSnapshot): Problem | undefined {
  const [live, expected] = [liveSettings(snapshot), expectedSettings(snapshot)]
  if (describe(live, snapshot, 'key') === describe(expected, snapshot, 'key')) return undefined
  return {
    code: 'superseded',
    message: `The group now launches ${describe(live, snapshot, 'label')}, but ${describe(expected, snapshot, 'label')} was applied.`,
    fix: 'Something else changed the group. Apply again, or list it in allow-old-versions if it is rolled by other means.',
    fails: AFTER_A_GRACE,
  }
}

/**
 * Reports old instances that no refresh is replacing. `old` leaves out those that are terminating, and
 * `refresh` is the one that belongs to this rollout.
 */
export function oldInstancesRemain(
  snapshot: AutoScalingGroupSnapshot,
  old: readonly Instance[],
  refresh: InstanceRefresh | undefined,
): Problem | undefined {
  if (old.length === 0 || isActive(snapshot.refresh)) return undefined
  const expected = expectedSettings(snapshot)
  const names = listSome(old.map((instance) => instance.InstanceId ?? ''))
  const behind = `${plural(old.length, 'instance')} (${names}) not on ${describe(expected, snapshot, 'label')}`

  if (refresh?.Status === 'Successful' && old.every((instance) => instance.ProtectedFromScaleIn)) {
    return {
      code: 'refresh-incomplete',
      message: `The instance refresh skipped what is protected from scale-in, which leaves ${behind}.`,
      fix: 'Set scale_in_protected_instances = "Refresh" in the refresh preferences, or lift the protection, then start a new instance refresh.',
      fails: AFTER_A_GRACE,
    }
  }
  const remedy = templatesOf(expected).some(isFloating)
    ? "$Latest and $Default start no refresh: set the version to the template's latest_version, with an instance_refresh block"
    : 'Start an instance refresh; an instance_refresh block starts one with each change, if its last checkpoint is 100'
  return {
    code: 'old-versions',
    message: `The group has ${behind}, and no instance refresh is running.`,
    fix: `${remedy}. If the group is rolled by other means, list it in allow-old-versions.`,
    fails: AFTER_A_GRACE,
  }
}
