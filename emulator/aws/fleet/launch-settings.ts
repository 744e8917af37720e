import type { AutoScalingGroup } from '@aws-sdk/client-auto-scaling'
import type { Catalog } from '../catalog.js'
import type { LaunchSpec } from './machine.js'

export type LaunchSettings = Pick<
  AutoScalingGroup,
  'LaunchConfigurationName' | 'LaunchTemplate' | 'MixedInstancesPolicy'
>

/** The launch settings in a request, completed as AWS does; undefined when it has none. */
export function launchSettingsIn(input: LaunchSettings, catalog: Catalog): LaunchSettings | undefined {
  const { LaunchConfigurationName, LaunchTemplate, MixedInstancesPolicy: mixed } = input
  if (!LaunchConfigurationName && !LaunchTemplate && !mixed) return undefined
  const holders = [mixed?.LaunchTemplate, ...(mixed?.LaunchTemplate?.Overrides ?? [])]
  for (const spec of [LaunchTemplate, ...holders.map((holder) => holder?.LaunchTemplateSpecification)]) {
    if (spec) catalog.complete(spec)
  }
  return { LaunchConfigurationName, LaunchTemplate, MixedInstancesPolicy: mixed }
}

/**
 * One launch specification for each override, or one for the group if it has none. A group launches them in
 * turn.
 */
export function launchSpecsOf(settings: LaunchSettings, catalog: Catalog): LaunchSpec[] {
  const mixed = settings.MixedInstancesPolicy?.LaunchTemplate
  const base = mixed?.LaunchTemplateSpecification ?? settings.LaunchTemplate
  if (!base) return [{ source: { LaunchConfigurationName: settings.LaunchConfigurationName } }]
  return (mixed?.Overrides?.length ? mixed.Overrides : [{}]).map((override) => ({
    source: { LaunchTemplate: catalog.resolve(override.LaunchTemplateSpecification ?? base) },
    type: override.InstanceType,
    weight: override.WeightedCapacity,
  }))
}
