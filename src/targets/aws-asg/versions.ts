import type { AutoScalingGroup, Instance, LaunchTemplateSpecification } from '@aws-sdk/client-auto-scaling'
import type { LaunchTemplate } from '@aws-sdk/client-ec2'

/** What a group, the state or a refresh says that instances are launched from. */
export type LaunchSettings = Pick<
  AutoScalingGroup,
  'LaunchConfigurationName' | 'LaunchTemplate' | 'MixedInstancesPolicy'
>

/** A launch configuration, or one numbered version of a launch template. */
export interface Version {
  /**
   * Identifies the version. It holds the template's id and not its name, because a replaced template may keep
   * its name.
   */
  key: string
  label: string
}

const baseOf = (settings: LaunchSettings): LaunchTemplateSpecification | undefined =>
  settings.MixedInstancesPolicy?.LaunchTemplate?.LaunchTemplateSpecification ?? settings.LaunchTemplate

export function templatesOf(settings: LaunchSettings): LaunchTemplateSpecification[] {
  const overrides = settings.MixedInstancesPolicy?.LaunchTemplate?.Overrides ?? []
  return [baseOf(settings), ...overrides.map((override) => override.LaunchTemplateSpecification)].filter(
    (template) => template !== undefined,
  )
}

/**
 * The templates that instances are launched from. The group's own is left out if every override names
 * another.
 */
export function launchedTemplates(settings: LaunchSettings): LaunchTemplateSpecification[] {
  const overrides = settings.MixedInstancesPolicy?.LaunchTemplate?.Overrides ?? []
  if (overrides.length === 0) return templatesOf(settings)
  return overrides.flatMap((override) => override.LaunchTemplateSpecification ?? baseOf(settings) ?? [])
}

/**
 * Whether the version is `$Latest`, `$Default`, or unset, which means `$Default`. An instance always has a
 * number.
 */
export const isFloating = ({ Version = '' }: LaunchTemplateSpecification): boolean => !/^\d+$/.test(Version)

export const usesDefault = (spec: LaunchTemplateSpecification): boolean =>
  isFloating(spec) && spec.Version !== '$Latest'

function templateVersion(spec: LaunchTemplateSpecification, templates: readonly LaunchTemplate[]): Version {
  const template = templates.find(({ LaunchTemplateId }) => LaunchTemplateId === spec.LaunchTemplateId)
  const resolved = spec.Version === '$Latest' ? template?.LatestVersionNumber : template?.DefaultVersionNumber
  const number = (isFloating(spec) ? resolved : spec.Version) ?? 'unknown'
  const id = spec.LaunchTemplateId ?? ''
  return { key: `${id}:${number}`, label: `${spec.LaunchTemplateName ?? id}:${number}` }
}

/** Every version that the settings launch: the group's own, then those of its overrides. */
export function versionsOf(settings: LaunchSettings, templates: readonly LaunchTemplate[]): Version[] {
  const name = settings.LaunchConfigurationName
  const versions = templatesOf(settings).map((spec) => templateVersion(spec, templates))
  if (versions.length === 0 && name) return [{ key: name, label: name }]
  return [...new Map(versions.map((version) => [version.key, version])).values()]
}

/**
 * The version that an instance runs. Undefined if it was attached by hand, or its launch configuration was
 * deleted.
 */
export const versionOf = (instance: Instance): Version | undefined => versionsOf(instance, [])[0]

/**
 * Whether an instance runs the expected version. If the override for its instance type names a template, it
 * must run that template. Otherwise it must run the group's own.
 */
export function isCurrent(
  instance: Instance,
  settings: LaunchSettings,
  templates: readonly LaunchTemplate[],
): boolean {
  const overrides = (settings.MixedInstancesPolicy?.LaunchTemplate?.Overrides ?? []).filter(
    ({ InstanceType }) => InstanceType === undefined || InstanceType === instance.InstanceType,
  )
  const specs = overrides.flatMap(
    (override) => override.LaunchTemplateSpecification ?? baseOf(settings) ?? [],
  )
  const allowed =
    specs.length > 0
      ? specs.map((spec) => templateVersion(spec, templates))
      : versionsOf(settings, templates).slice(0, 1)
  const running = versionOf(instance)
  return allowed.some(({ key }) => key === running?.key)
}
