// The parts of a group that have actions of their own.
import type * as sdk from '@aws-sdk/client-auto-scaling'
import type { Group } from '../fleet/group.js'
import { onGroup, type Handlers } from './handler.js'

function removeTags({ config }: Group, tags: sdk.Tag[]) {
  config.Tags = config.Tags!.filter(({ Key }) => !tags.some((tag) => tag.Key === Key))
}

export function putTags(group: Group, tags: sdk.Tag[]) {
  removeTags(group, tags)
  const owner = { ResourceId: group.config.AutoScalingGroupName, ResourceType: 'auto-scaling-group' }
  group.config.Tags!.push(...tags.map((tag) => ({ ...tag, ...owner })))
}

function removeHook(group: Group, { LifecycleHookName }: sdk.LifecycleHook) {
  group.hooks = group.hooks.filter((hook) => hook.LifecycleHookName !== LifecycleHookName)
}

export function putHook(group: Group, hook: sdk.LifecycleHook) {
  removeHook(group, hook)
  const { AutoScalingGroupName } = group.config
  group.hooks.push({ AutoScalingGroupName, HeartbeatTimeout: 3600, DefaultResult: 'ABANDON', ...hook })
}

function resume({ config }: Group, { ScalingProcesses: names }: sdk.ScalingProcessQuery) {
  config.SuspendedProcesses = config.SuspendedProcesses!.filter(
    (one) => names && !names.includes(one.ProcessName!),
  )
}

export const settingActions: Handlers = {
  CreateOrUpdateTags: (region, { Tags }: sdk.CreateOrUpdateTagsType) =>
    putTags(region.group(Tags![0]!.ResourceId), Tags!),
  DeleteTags: (region, { Tags }: sdk.DeleteTagsType) => removeTags(region.group(Tags![0]!.ResourceId), Tags!),

  PutLifecycleHook: onGroup(putHook),
  DeleteLifecycleHook: onGroup(removeHook),
  DescribeLifecycleHooks: onGroup(
    ({ hooks }, { LifecycleHookNames: names }: sdk.DescribeLifecycleHooksType) => ({
      LifecycleHooks: hooks.filter((hook) => names?.includes(hook.LifecycleHookName!) ?? true),
    }),
  ),

  ResumeProcesses: onGroup(resume),
  SuspendProcesses: onGroup((group, input: sdk.ScalingProcessQuery) => {
    resume(group, input)
    const SuspensionReason = `User suspended at ${new Date(group.region.now).toISOString()}`
    group.config.SuspendedProcesses!.push(
      ...input.ScalingProcesses!.map((ProcessName) => ({ ProcessName, SuspensionReason })),
    )
  }),

  EnableMetricsCollection: onGroup(
    ({ config }, { Metrics = [], Granularity }: sdk.EnableMetricsCollectionQuery) => {
      config.EnabledMetrics = Metrics.map((Metric) => ({ Metric, Granularity }))
    },
  ),
}
