// A group that asks for `$Default`, or for no version, ignores a template's new versions until one is made
// the default. Its instances are then all current, although none runs what was applied.
import type { LaunchTemplate } from '@aws-sdk/client-ec2'
import type { Problem } from '../../health/view.js'
import { expectedSettings } from './rollout.js'
import type { AutoScalingGroupSnapshot } from './snapshot.js'
import { launchedTemplates, usesDefault } from './versions.js'

const FIX =
  "Set the group's version to the template's latest_version, with an instance_refresh block. To stay on the older version, name it by number, set the template's default_version, or list the group in allow-old-versions."

/**
 * Reports a template whose newest version the group does not launch. Of several, one that fails the gate
 * comes first.
 */
export function unusedVersion(snapshot: AutoScalingGroupSnapshot): Problem | undefined {
  const problems = launchedTemplates(expectedSettings(snapshot))
    .filter(usesDefault)
    .flatMap((spec) => snapshot.templates.find((one) => one.LaunchTemplateId === spec.LaunchTemplateId) ?? [])
    .flatMap((template) => problemWith(template, snapshot) ?? [])
  return problems.find(({ fails }) => fails) ?? problems[0]
}

function problemWith(
  template: LaunchTemplate,
  { appliedTemplates }: AutoScalingGroupSnapshot,
): Problem | undefined {
  const { LaunchTemplateId: id, DefaultVersionNumber: used = 0, LatestVersionNumber: latest = 0 } = template
  const applied = appliedTemplates.find((one) => one.id === id)
  if (latest <= used || applied?.defaultIsSet === 'yes') return undefined

  const name = template.LaunchTemplateName ?? id ?? ''
  const unused = `The group launches ${name}:${used}, the template's default version, so the newer ${name}:${latest} goes unused`
  // A version that someone else made after the apply is no part of this release.
  const isMistake = applied?.defaultIsSet === 'no' && (applied.latestVersion ?? latest) > used
  const problem = { code: 'old-versions', fix: FIX }
  return isMistake
    ? { ...problem, message: `${unused}.`, fails: { certainty: 'certain', graces: 1 } }
    : { ...problem, message: `${unused}. The gate cannot tell whether that is meant.`, unverified: true }
}
