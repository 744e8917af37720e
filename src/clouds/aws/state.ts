// What the aws provider's state says about a group.
import type { LaunchTemplateSpecification } from '@aws-sdk/client-auto-scaling'
import type { StateResource } from '../../core/state.js'
import type { LaunchSettings } from './asg/versions.js'

type Values = StateResource['values']

export interface AppliedGroup {
  launch: LaunchSettings
  desired: number | undefined
}

/** The provider writes an unset string as null or as "". */
export function text(values: Values | undefined, name: string): string | undefined {
  const value = values?.[name]
  return typeof value === 'string' && value !== '' ? value : undefined
}

export function blocks(values: Values | undefined, name: string): Values[] {
  const value = values?.[name]
  return Array.isArray(value) ? (value as Values[]) : []
}

function template(values: Values | undefined, prefix: string): LaunchTemplateSpecification | undefined {
  if (!values) return undefined
  return {
    LaunchTemplateId: text(values, `${prefix}id`),
    LaunchTemplateName: text(values, `${prefix}name`),
    Version: text(values, 'version'),
  }
}

const nestedTemplate = (values: Values): LaunchTemplateSpecification | undefined =>
  template(blocks(values, 'launch_template_specification')[0], 'launch_template_')

export function appliedGroup(values: Values): AppliedGroup {
  const [mixed] = blocks(blocks(values, 'mixed_instances_policy')[0], 'launch_template')
  return {
    desired: typeof values.desired_capacity === 'number' ? values.desired_capacity : undefined,
    launch: {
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
    },
  }
}
