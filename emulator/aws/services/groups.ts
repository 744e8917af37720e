import { randomUUID } from 'node:crypto'
import type * as sdk from '@aws-sdk/client-auto-scaling'
import { Group } from '../fleet/group.js'
import { launchSettingsIn } from '../fleet/launch-settings.js'
import { ACCOUNT, type Region } from '../region.js'
import { AwsError } from '../wire.js'
import { onGroup, type Handlers } from './handler.js'
import { putHook, putTags } from './settings.js'
import { targetGroupArns } from './traffic-sources.js'

function configure({ config, region }: Group, input: sdk.UpdateAutoScalingGroupType) {
  Object.assign(config, input, launchSettingsIn(input, region.catalog))
  const subnets = region.catalog.subnets.filter(({ SubnetId }) =>
    config.VPCZoneIdentifier?.includes(SubnetId!),
  )
  if (subnets.length > 0) config.AvailabilityZones = [...new Set(subnets.map((one) => one.AvailabilityZone!))]
  config.DesiredCapacity = Math.min(config.MaxSize!, Math.max(config.MinSize!, config.DesiredCapacity!))
}

function create(region: Region, request: sdk.CreateAutoScalingGroupType) {
  const { Tags = [], LifecycleHookSpecificationList: hooks = [], TrafficSources, ...input } = request
  const name = input.AutoScalingGroupName!
  if (region.groups.has(name))
    throw new AwsError('AlreadyExists', `AutoScalingGroup by this name already exists - ${name}`)
  const group = new Group(region, {
    AutoScalingGroupName: name,
    AutoScalingGroupARN: `arn:aws:autoscaling:${region.name}:${ACCOUNT}:autoScalingGroup:${randomUUID()}:autoScalingGroupName/${name}`,
    MinSize: 0,
    MaxSize: 0,
    DesiredCapacity: 0,
    DefaultCooldown: 300,
    AvailabilityZones: [],
    LoadBalancerNames: [],
    TargetGroupARNs: targetGroupArns(TrafficSources),
    HealthCheckType: 'EC2',
    HealthCheckGracePeriod: 0,
    CreatedTime: new Date(region.now),
    SuspendedProcesses: [],
    VPCZoneIdentifier: '',
    EnabledMetrics: [],
    Tags: [],
    TerminationPolicies: ['Default'],
    NewInstancesProtectedFromScaleIn: false,
    ServiceLinkedRoleARN: `arn:aws:iam::${ACCOUNT}:role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling`,
  })
  configure(group, input)
  putTags(group, Tags)
  for (const hook of hooks) putHook(group, hook)
  region.groups.set(name, group)
}

function describe(region: Region, input: sdk.AutoScalingGroupNamesType): sdk.AutoScalingGroupsType {
  const { AutoScalingGroupNames: names = [], MaxRecords = 50, NextToken = '0' } = input
  const groups = [...region.groups].filter(([name]) => names.length === 0 || names.includes(name))
  const end = Number(NextToken) + Math.min(MaxRecords, region.controls.pageSize)
  return {
    AutoScalingGroups: groups.slice(Number(NextToken), end).map(([, group]) => group.describe()),
    NextToken: end < groups.length ? String(end) : undefined,
  }
}

export const groupActions: Handlers = {
  CreateAutoScalingGroup: create,
  DescribeAutoScalingGroups: describe,
  UpdateAutoScalingGroup: onGroup(configure),
  SetDesiredCapacity: onGroup(
    (group, { AutoScalingGroupName, DesiredCapacity }: sdk.SetDesiredCapacityType) =>
      configure(group, { AutoScalingGroupName, DesiredCapacity }),
  ),
  DeleteAutoScalingGroup: onGroup(
    ({ region, config }) => void region.groups.delete(config.AutoScalingGroupName!),
  ),
  DescribeScalingActivities: onGroup(
    ({ activities }, { MaxRecords = 100 }: sdk.DescribeScalingActivitiesType): sdk.ActivitiesType => ({
      Activities: activities.toSorted((a, b) => Number(!b.EndTime) - Number(!a.EndTime)).slice(0, MaxRecords),
    }),
  ),
  SetInstanceProtection: onGroup(({ machines }, input: sdk.SetInstanceProtectionQuery) => {
    for (const machine of machines.filter(({ id }) => input.InstanceIds!.includes(id))) {
      machine.protected = input.ProtectedFromScaleIn!
    }
  }),
}
