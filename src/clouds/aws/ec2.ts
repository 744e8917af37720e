// Load this file only with `import()`. EC2's SDK is many times the size of the others, and many runs never
// need it.
import {
  DescribeInstancesCommand,
  DescribeInstanceStatusCommand,
  DescribeLaunchTemplatesCommand,
  DescribeSecurityGroupsCommand,
  DescribeVpcsCommand,
  EC2Client,
  GetConsoleOutputCommand,
  type InstanceStatus,
  type IpPermission,
  type LaunchTemplate,
} from '@aws-sdk/client-ec2'
import type { Round } from '../../health/watcher.js'
import { inBatches, type AwsClient, type Service } from './client.js'
import { complete, present } from './errors.js'

const EC2: Service<EC2Client> = { name: 'ec2', Sdk: EC2Client }

export function describeTemplate(round: Round, client: AwsClient, id: string): Promise<LaunchTemplate> {
  return client.call(round, EC2, 'DescribeLaunchTemplates', async (sdk, options) => {
    const reply = await sdk.send(new DescribeLaunchTemplatesCommand({ LaunchTemplateIds: [id] }), options)
    const template = present(reply.LaunchTemplates?.[0])
    return complete(template, 'LaunchTemplateId', 'DefaultVersionNumber', 'LatestVersionNumber')
  })
}

export function describeStatuses(round: Round, client: AwsClient, ids: string[]): Promise<InstanceStatus[]> {
  return inBatches(ids, 100, (InstanceIds) =>
    client.call(round, EC2, 'DescribeInstanceStatus', async (sdk, options) => {
      const command = new DescribeInstanceStatusCommand({ InstanceIds, IncludeAllInstances: true })
      return present((await sdk.send(command, options)).InstanceStatuses)
    }),
  )
}

/** Reads an instance's security groups and their ingress rules. */
export async function describeIngress(
  round: Round,
  client: AwsClient,
  id: string,
): Promise<{ groupIds: string[]; rules: IpPermission[] }> {
  const groupIds = await client.call(round, EC2, 'DescribeInstances', async (sdk, options) => {
    const reply = await sdk.send(new DescribeInstancesCommand({ InstanceIds: [id] }), options)
    const groups = present(reply.Reservations?.[0]?.Instances?.[0]?.SecurityGroups)
    return groups.flatMap((group) => group.GroupId ?? [])
  })
  const groups = await inBatches(groupIds, 100, (GroupIds) =>
    client.call(round, EC2, 'DescribeSecurityGroups', async (sdk, options) =>
      present((await sdk.send(new DescribeSecurityGroupsCommand({ GroupIds }), options)).SecurityGroups),
    ),
  )
  return { groupIds, rules: groups.flatMap((group) => group.IpPermissions ?? []) }
}

export function describeVpcRanges(round: Round, client: AwsClient, id: string): Promise<string[]> {
  return client.call(round, EC2, 'DescribeVpcs', async (sdk, options) => {
    const reply = await sdk.send(new DescribeVpcsCommand({ VpcIds: [id] }), options)
    return present(reply.Vpcs?.[0]?.CidrBlockAssociationSet).flatMap((block) => block.CidrBlock ?? [])
  })
}

export function getConsoleOutput(round: Round, client: AwsClient, id: string): Promise<string> {
  const get = (Latest: boolean): Promise<string> =>
    client.call(round, EC2, 'GetConsoleOutput', async (sdk, options) => {
      const reply = await sdk.send(new GetConsoleOutputCommand({ InstanceId: id, Latest }), options)
      return Buffer.from(reply.Output ?? '', 'base64').toString()
    })
  // Only Nitro instances give their latest output. The others give what was buffered at boot.
  return get(true).catch(() => get(false))
}
