// Judges whether a group has rolled out the applied versions, and names what keeps it from doing so.
import { nameOf } from '../../clouds/gcp/resource.js'
import type { Manager } from '../../clouds/gcp/types.js'
import { listSome } from '../../core/words.js'
import type { Problem } from '../../health/view.js'
import type { JudgeContext } from '../../health/watcher.js'
import {
  isGkeGroup,
  isStandby,
  liveVersions,
  type ManagedGroup,
  type Version,
} from '../shared/gcp/managed-group.js'
import { runsVersion } from '../shared/gcp/member.js'

export interface Rollout {
  /** The versions that the VMs should run. Absent when versions are not checked. */
  expected?: Version[]
  /** The templates that serve side by side, as in a canary. */
  sideBySide?: string[]
  /** Why the rollout is not finished. VMs on old versions are reported as members, not here. */
  rolling?: string
  problems: Problem[]
}

export function judgeRollout(
  group: ManagedGroup,
  applied: readonly Version[],
  context: JudgeContext,
): Rollout {
  if (!context.checkVersions) return { problems: [] }
  const live = liveVersions(group.manager)
  if (applied.length > 0 && versionsKey(applied, context) !== versionsKey(live, context)) {
    const problem = superseded(applied, live)
    return { expected: [...applied], rolling: problem.message, problems: [problem] }
  }
  const rolling = unfinishedReason(group)
  const hasOldVersions = group.instances.some(
    (vm) => !isStandby(vm) && !live.some((version) => runsVersion(vm, version)),
  )
  const inUse = live.filter(({ calculated }) => calculated).map(({ template }) => nameOf(template))
  return {
    expected: live,
    sideBySide: inUse.length > 1 ? inUse : undefined,
    rolling,
    problems: hasOldVersions || rolling !== undefined ? blockedByPolicy(group.manager) : [],
  }
}

/**
 * A text by which two lists of versions are compared. Names and shares count only right after an apply,
 * because a later rolling restart by hand renames the versions.
 */
function versionsKey(versions: readonly Version[], { applied }: JudgeContext): string {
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
    const intended = version.calculated ?? 0
    if (on > intended) return `${on} on ${nameOf(version.template)}, which should have ${intended}`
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

/**
 * Blames the update policy when the group is stable although its rollout is unfinished. GKE's groups are
 * exempt, because GKE rolls them itself.
 */
function blockedByPolicy(manager: Manager): Problem[] {
  const { updatePolicy, status } = manager
  if (!status?.isStable || isGkeGroup(manager)) return []
  if (updatePolicy?.type !== 'PROACTIVE') return [policyProblem('is OPPORTUNISTIC', 'type to PROACTIVE')]
  const limit = updatePolicy.mostDisruptiveAllowedAction ?? 'REPLACE'
  if (limit === 'REPLACE') return []
  return [policyProblem(`allows at most ${limit}`, 'most_disruptive_allowed_action to REPLACE')]
}

function policyProblem(policy: string, setting: string): Problem {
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
