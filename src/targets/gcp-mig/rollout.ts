// Whether a group has taken the applied versions, and why it never will.
import { listSome } from '../../core/words.js'
import type { Problem } from '../../health/view.js'
import type { JudgeContext } from '../../health/watcher.js'
import type { Manager } from '../../clouds/gcp/types.js'
import type { Version } from '../shared/gcp/managed-group.js'
import { nameOf } from '../../clouds/gcp/resource.js'
import { isGkeGroup, isStandby, liveVersions, type ManagedGroup } from '../shared/gcp/managed-group.js'
import { runsVersion } from '../shared/gcp/member.js'

export interface Rollout {
  /** Absent when versions are not checked. */
  expected?: Version[]
  /** The templates that serve side by side, as in a canary. */
  sideBySide?: string[]
  /** Why it is not finished, apart from VMs on other versions. */
  rolling?: string
  problems: Problem[]
}

export function judgeRollout(
  fleet: ManagedGroup,
  applied: readonly Version[],
  context: JudgeContext,
): Rollout {
  if (!context.checkVersions) return { problems: [] }
  const live = liveVersions(fleet.manager)
  if (applied.length > 0 && outline(applied, context) !== outline(live, context)) {
    const problem = superseded(applied, live)
    return { expected: [...applied], rolling: problem.message, problems: [problem] }
  }
  const rolling = unfinishedReason(fleet)
  const onOld = fleet.instances.some(
    (vm) => !isStandby(vm) && !live.some((version) => runsVersion(vm, version)),
  )
  const inUse = live.filter(({ calculated }) => calculated).map(({ template }) => nameOf(template))
  return {
    expected: live,
    sideBySide: inUse.length > 1 ? inUse : undefined,
    rolling,
    problems: onOld || rolling !== undefined ? neverRolls(fleet.manager) : [],
  }
}

/** Names and shares count only right after an apply: a later restart by hand renames the versions. */
function outline(versions: readonly Version[], { applied }: JudgeContext): string {
  const lines = versions.map(({ template, name, share }) =>
    applied ? `${template} ${name} ${share}` : template,
  )
  return [...new Set(lines)].sort().join()
}

function unfinishedReason({ manager, instances }: ManagedGroup): string | undefined {
  const versions = liveVersions(manager)
  const serving = instances.filter((vm) => !isStandby(vm))
  for (const version of versions.length > 1 ? versions : []) {
    const on = serving.filter((vm) => runsVersion(vm, version)).length
    const meant = version.calculated ?? 0
    if (on > meant) return `${on} on ${nameOf(version.template)}, which should have ${meant}`
  }

  const { versionTarget, allInstancesConfig, stateful } = manager.status ?? {}
  const oldStandby = instances.some(
    (vm) => isStandby(vm) && !versions.some((version) => runsVersion(vm, version)),
  )
  if (!versionTarget?.isReached && !oldStandby) return 'the version target is not reached'
  if (allInstancesConfig?.effective === false) return 'the all-instances configuration is not in effect'
  if (stateful?.perInstanceConfigs?.allEffective === false)
    return 'per-instance configurations are not in effect'
  return undefined
}

/** For a group that is at rest with its rollout unfinished. GKE rolls its own groups. */
function neverRolls(manager: Manager): Problem[] {
  const { updatePolicy, status } = manager
  if (!status?.isStable || isGkeGroup(manager)) return []
  if (updatePolicy?.type !== 'PROACTIVE') return [stuck('is OPPORTUNISTIC', 'type to PROACTIVE')]
  const limit = updatePolicy.mostDisruptiveAllowedAction ?? 'REPLACE'
  if (limit === 'REPLACE') return []
  return [stuck(`allows at most ${limit}`, 'most_disruptive_allowed_action to REPLACE')]
}

function stuck(policy: string, setting: string): Problem {
  return {
    code: 'old-versions',
    message: `The update policy ${policy}, so instances stay on their old version and nothing will replace them`,
    fix: `Set update_policy.${setting}, or list the group in allow-old-versions if it is rolled by other means.`,
    fails: { certainty: 'certain', graces: 1 },
  }
}

function superseded(applied: readonly Version[], live: readonly Version[]): Problem {
  const show = (versions: readonly Version[]): string =>
    listSome(
      versions.map(({ template, name, share }) => {
        const notes = [name, share].filter(Boolean).join(', ')
        return notes ? `${nameOf(template)} (${notes})` : nameOf(template)
      }),
    )
  return {
    code: 'superseded',
    message: `The group is set to ${show(live)}, but ${show(applied)} was applied`,
    fix: 'Something else changed the group. Deploy one change at a time, then apply again.',
    fails: { certainty: 'certain', graces: 1 },
  }
}
