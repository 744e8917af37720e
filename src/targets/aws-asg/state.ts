// What the aws provider's state says about groups and their launch templates.
import type { LaunchTemplateSpecification } from '@aws-sdk/client-auto-scaling'
import type { Configured, StateResource } from '../../core/state.js'
import { blocks, count, text, type Attributes } from '../shared/attributes.js'
import type { LaunchSettings } from './versions.js'

export interface AppliedGroup {
  launch: LaunchSettings
  /** `desired_capacity`, if the run's plan shows that the user's code sets it. Otherwise state holds only a past size. */
  desired?: number
  min?: number
  max?: number
  /** The kind of resource in state that may resize the group. A schedule may change its minimum too. */
  scaledBy?: 'schedule' | 'policy'
}

export interface AppliedTemplate {
  id: string | undefined
  name: string | undefined
  latestVersion: number | undefined
  /** Whether the user's code sets `default_version`. */
  defaultIsSet: Configured
}

export function appliedTemplates(resources: readonly StateResource[]): AppliedTemplate[] {
  return resources
    .filter(({ type }) => type === 'aws_launch_template')
    .map(({ values, configured }) => ({
      id: text(values, 'id'),
      name: text(values, 'name'),
      latestVersion: count(values, 'latest_version'),
      defaultIsSet: configured?.('default_version') ?? 'unknown',
    }))
}

export function appliedGroup(
  { values, configured }: StateResource,
  resources: readonly StateResource[],
  templates: readonly AppliedTemplate[],
): AppliedGroup {
  return {
    launch: launchSettings(values, templates),
    desired: configured?.('desired_capacity') === 'yes' ? count(values, 'desired_capacity') : undefined,
    min: count(values, 'min_size'),
    max: count(values, 'max_size'),
    scaledBy: scaledBy(values, resources),
  }
}

function scaledBy(group: Attributes, resources: readonly StateResource[]): AppliedGroup['scaledBy'] {
  const has = (type: string): boolean =>
    resources.some((one) => one.type === type && one.values.autoscaling_group_name === group.name)
  if (has('aws_autoscaling_schedule')) return 'schedule'
  const hasCapacityProvider = resources.some(
    ({ type, values }) =>
      type === 'aws_ecs_capacity_provider' &&
      blocks(values, 'auto_scaling_group_provider')[0]?.auto_scaling_group_arn === group.arn,
  )
  return hasCapacityProvider || has('aws_autoscaling_policy') ? 'policy' : undefined
}

function launchSettings(values: Attributes, templates: readonly AppliedTemplate[]): LaunchSettings {
  const template = (
    block: Attributes | undefined,
    prefix: string,
  ): LaunchTemplateSpecification | undefined => {
    if (!block) return undefined
    const name = text(block, `${prefix}name`)
    return {
      LaunchTemplateId: text(block, `${prefix}id`) ?? templates.find((one) => one.name === name)?.id,
      LaunchTemplateName: name,
      Version: text(block, 'version'),
    }
  }
  const nestedTemplate = (block: Attributes): LaunchTemplateSpecification | undefined =>
    template(blocks(block, 'launch_template_specification')[0], 'launch_template_')

  const [mixed] = blocks(blocks(values, 'mixed_instances_policy')[0], 'launch_template')
  return {
    LaunchConfigurationName: text(values, 'launch_configuration'),
    LaunchTemplate: template(blocks(values, 'launch_template')[0], ''),
    MixedInstancesPolicy: mixed && {
      LaunchTemplate: {
        LaunchTemplateSpecification: nestedTemplate(mixed),
        Overrides: blocks(mixed, 'override').map((override) => ({
          InstanceType: text(override, 'instance_type'),
          LaunchTemplateSpecification: nestedTemplate(override),
        })),
      },
    },
  }
}
