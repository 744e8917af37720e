import { expect, test } from '@jest/globals'
import { targetGroupsInUse } from '../../../src/targets/aws-target-group/usage.js'

const ARN = 'arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/green/9a7c'
const forward = (weight: number | null) => [{ target_group: [{ arn: ARN, weight }] }]
const isUsedBy = (type: string, values: Record<string, unknown>) =>
  targetGroupsInUse([{ address: `${type}.this`, type, values }]).has(ARN)

test.each([
  ['aws_lb_listener', { default_action: [{ target_group_arn: ARN, forward: [] }] }],
  ['aws_alb_listener_rule', { action: [{ forward: forward(1) }] }],
  ['aws_lb_listener_rule', { action: [{ forward: forward(null) }] }],
  ['aws_lb_target_group_attachment', { target_group_arn: ARN }],
  ['aws_autoscaling_attachment', { lb_target_group_arn: ARN }],
  ['aws_autoscaling_group', { target_group_arns: [ARN] }],
  ['aws_autoscaling_group', { traffic_source: [{ identifier: ARN }] }],
  ['aws_ecs_service', { load_balancer: [{ target_group_arn: ARN }] }],
  ['kubectl_manifest', { yaml_body: `spec:\n  targetGroupARN: ${ARN}\n` }],
])('%s uses a target group with %j', (type, values) => expect(isUsedBy(type, values)).toBe(true))

test.each([
  ['aws_lb_target_group', { arn: ARN, id: ARN }],
  ['aws_lb_listener', { default_action: [{ target_group_arn: ARN, forward: forward(0) }] }],
  ['aws_lb_listener_rule', { action: [{ forward: forward(0) }] }],
  ['aws_lb_listener', { default_action: [{ target_group_arn: `${ARN}0` }] }],
  ['aws_ecs_service', { load_balancer: [{ advanced_configuration: [{ alternate_target_group_arn: ARN }] }] }],
  ['aws_ssm_parameter', { value: ARN }],
  ['aws_lb', { tags: { standby: ARN } }],
])('%s does not with %j', (type, values) => expect(isUsedBy(type, values)).toBe(false))
