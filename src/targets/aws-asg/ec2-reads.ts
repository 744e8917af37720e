// The reads of a group that go to EC2. Its SDK is large, so it is loaded only when one of them is needed.
import type { AutoScalingGroup } from '@aws-sdk/client-auto-scaling'
import type { LaunchTemplate } from '@aws-sdk/client-ec2'
import type { Round } from '../../health/watcher.js'
import type { AwsClient } from '../../clouds/aws/client.js'
import { instancesOf, isInService } from './members.js'
import type { AutoScalingGroupSnapshot } from './snapshot.js'
import { isFloating, templatesOf, type LaunchSettings } from './versions.js'

/**
 * Reads the templates that the settings name with `$Latest` or `$Default`, whose numbers can change at any
 * time.
 */
export function readTemplates(
  round: Round,
  client: AwsClient,
  settings: LaunchSettings[],
): Promise<LaunchTemplate[]> {
  const floating = settings.flatMap(templatesOf).filter(isFloating)
  const read = (id: string): Promise<LaunchTemplate> =>
    round.once(`${client.key} ${id}`, async () =>
      (await import('../../clouds/aws/ec2.js')).describeTemplate(round, client, id),
    )
  return Promise.all(floating.flatMap((template) => template.LaunchTemplateId ?? []).map(read))
}

export async function readStatuses(
  round: Round,
  client: AwsClient,
  group: AutoScalingGroup,
): Promise<AutoScalingGroupSnapshot['statuses']> {
  const ids = instancesOf(group)
    .filter(isInService)
    .flatMap((instance) => instance.InstanceId ?? [])
  const statuses = await (await import('../../clouds/aws/ec2.js')).describeStatuses(round, client, ids)
  return new Map(statuses.map((status) => [status.InstanceId, status]))
}
