import { parseTargetGroup } from '../../clouds/aws/arn.js'
import type { Kind } from '../kind.js'

export const awsTargetGroup: Kind = {
  id: 'aws-target-group',
  title: 'target group',
  role: 'balancer',
  resourceTypes: /^aws_a?lb_target_group(_attachment)?$/,
  ids: { description: 'an ARN', matches: (id) => parseTargetGroup(id) !== undefined },
  load: () => import('./discover.js'),
}
