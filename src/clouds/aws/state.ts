// What the aws provider's state says about a group.
import type { LaunchTemplateSpecification } from '@aws-sdk/client-auto-scaling'
import { blocks, count, text, type Attributes } from '../attributes.js'
import type { LaunchSettings } from './asg/versions.js'

export interface AppliedGroup {
  launch: LaunchSettings
  desired: number | undefined
}

function template(values: Attributes | undefined, prefix: string): LaunchTemplateSpecification | undefined {
  if (!values) return undefined
  return {
    LaunchTemplateId: text(values, `${prefix}id`),
    LaunchTemplateName: text(values, `${prefix}name`),
    Version: text(values, 'version'),
  }
}

const nestedTemplate = (values: Attributes): LaunchTemplateSpecification | undefined =>
  template(blocks(values, 'launch_template_specification')[0], 'launch_template_')

export function appliedGroup(values: Attributes): AppliedGroup {
  const [mixed] = blocks(blocks(values, 'mixed_instances_policy')[0], 'launch_template')
  return {
    desired: count(values, 'desired_capacity'),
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
