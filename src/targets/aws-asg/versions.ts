import type { AutoScalingGroup, Instance, LaunchTemplateSpecification } from '@aws-sdk/client-auto-scaling'
import type { LaunchTemplate } from '@aws-sdk/client-ec2'

/** What a group, the state or a refresh says that instances are launched from. */
export type LaunchSettings = Pick<
  AutoScalingGroup,
  'LaunchConfigurationName' | 'LaunchTemplate' | 'MixedInstancesPolicy'
>

/** A launch configuration, or one numbered version of a launch template. */
export interface Version {
  /** Equal for equal versions. A template's name is not, since a replaced template may keep it. */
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

/** The templates that instances are launched from. If every override names its own, the group's is not one. */
export function launchedTemplates(settings: LaunchSettings): LaunchTemplateSpecification[] {
  const overrides = settings.MixedInstancesPolicy?.LaunchTemplate?.Overrides ?? []
  if (overrides.length === 0) return templatesOf(settings)
  return overrides.flatMap((override) => override.LaunchTemplateSpecification ?? baseOf(settings) ?? [])
}

/** `$Latest`, `$Default`, or unset, which means `$Default`. Instances always give a number. */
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

/** Undefined for an instance that was attached by hand, or whose launch configuration was deleted. */
export const versionOf = (instance: Instance): Version | undefined => versionsOf(instance, [])[0]

/** An instance type whose override names a template must run that one, and no other type may. */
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
