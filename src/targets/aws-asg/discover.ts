import type { StateResource } from '../../core/state.js'
import type { Watcher } from '../../health/watcher.js'
import { blocks, text } from '../shared/attributes.js'
import type { Discover } from '../../clouds/cloud.js'
import { AwsClient } from '../../clouds/aws/client.js'
import { groupNamed, parseGroup, parsePlace, parseTargetGroup, type Place } from '../../clouds/aws/arn.js'
import { Site } from '../shared/aws/region.js'
import { appliedGroup, appliedTemplates, type AppliedTemplate } from './state.js'
import { targetGroupsAtWeightZero, targetGroupsInUse } from '../aws-target-group/usage.js'
import { TargetGroupWatcher } from '../aws-target-group/watcher.js'
import { unidentified } from '../shared/aws/unidentified.js'

interface Discovery {
  resources: readonly StateResource[]
  templates: readonly AppliedTemplate[]
  siteOf: (place: Place) => Site
}

type Finder = (resource: StateResource, discovery: Discovery) => Watcher[]

const group: Finder = (resource, { resources, templates, siteOf }) => {
  const { address, values } = resource
  const found = parseGroup(text(values, 'arn') ?? '')
  if (!found) return [unidentified('aws-asg', address, 'a valid ARN for it')]
  return [siteOf(found).group(found, { address, applied: appliedGroup(resource, resources, templates) })]
}

const targetGroup: Finder = ({ address, values }, { siteOf }) => {
  const found = parseTargetGroup(text(values, 'arn') ?? '')
  if (!found) return [unidentified('aws-target-group', address, 'a valid ARN for it')]
  return [siteOf(found).targetGroup(found, address)]
}

const nodeGroup: Finder = ({ address, values }, { siteOf }) => {
  const place = parsePlace(text(values, 'arn') ?? '')
  if (!place) return [unidentified('aws-asg', address, 'a valid ARN for it')]
  const groups = blocks(blocks(values, 'resources')[0], 'autoscaling_groups')
  const names = groups.flatMap((block) => text(block, 'name') ?? [])
  if (names.length === 0) return [unidentified('aws-asg', address, 'its Auto Scaling group')]
  return names.map((name) => siteOf(place).group(groupNamed(place, name), { address, managedByEks: true }))
}

/** The group brings the target group, which may be shared, and which is then judged on its members only. */
const groupAttachment: Finder = ({ address, values }, { resources, siteOf }) => {
  const arn =
    text(values, 'lb_target_group_arn') ??
    text(values, 'alb_target_group_arn') ??
    text(blocks(values, 'traffic_source')[0], 'identifier')
  const place = parsePlace(arn ?? '')
  const name = text(values, 'autoscaling_group_name')
  if (place && name) return [siteOf(place).group(groupNamed(place, name), { address })]
  // A classic load balancer has no ARN to tell the account by, but the group may be in state itself.
  const isInState = resources.some(
    (one) => one.type === 'aws_autoscaling_group' && parseGroup(text(one.values, 'arn') ?? '')?.name === name,
  )
  return name && isInState ? [] : [unidentified('aws-asg', address, "its group's account and region")]
}

const targetAttachment: Finder = ({ address, values }, { siteOf }) => {
  const found = parseTargetGroup(text(values, 'target_group_arn') ?? '')
  const id = text(values, 'target_id')
  if (!found || !id)
    return [unidentified('aws-target-group', address, 'its target and a valid target group ARN')]
  const watcher = siteOf(found).targetGroup(found, address)
  watcher.registered.add(id)
  return [watcher]
}

/** A target takes its address from the first of these that names it, so attachments come last. */
const FINDERS: Record<string, Finder> = {
  aws_autoscaling_group: group,
  aws_eks_node_group: nodeGroup,
  aws_lb_target_group: targetGroup,
  aws_alb_target_group: targetGroup,
  aws_autoscaling_attachment: groupAttachment,
  aws_autoscaling_traffic_source_attachment: groupAttachment,
  aws_lb_target_group_attachment: targetAttachment,
  aws_alb_target_group_attachment: targetAttachment,
}

export const discoverAws: Discover = ({ resources, targets, identities, env }) => {
  const templates = appliedTemplates(resources)
  const sites = new Map<string, Site>()
  const siteOf = (place: Place): Site => {
    const client = new AwsClient(place, { env, identities })
    const site = sites.get(client.key) ?? new Site(client, templates)
    sites.set(client.key, site)
    return site
  }

  const inState = Object.entries(FINDERS).flatMap(([type, find]) =>
    resources
      .filter((resource) => resource.type === type)
      .flatMap((resource) => find(resource, { resources, templates, siteOf })),
  )
  markUnused([...new Set(inState.filter((watcher) => watcher instanceof TargetGroupWatcher))], resources)

  const groups = targets.flatMap((arn) => parseGroup(arn) ?? [])
  const targetGroups = targets.flatMap((arn) => parseTargetGroup(arn) ?? [])
  return [
    ...new Set([
      ...inState,
      ...groups.map((found) => siteOf(found).group(found, { inHealthTargets: true })),
      ...targetGroups.map((found) => siteOf(found).targetGroup(found)),
    ]),
  ]
}

/** Marks the target groups that may be the idle half of a blue/green pair. */
function markUnused(targetGroups: readonly TargetGroupWatcher[], resources: readonly StateResource[]): void {
  if (targetGroups.length < 2) return
  const inUse = targetGroupsInUse(resources)
  const atWeightZero = targetGroupsAtWeightZero(resources)
  for (const watcher of targetGroups.filter(({ target }) => !inUse.has(target.id))) {
    watcher.unused = {
      twins: targetGroups.filter((other) => other !== watcher),
      hasWeightZero: atWeightZero.has(watcher.target.id),
    }
  }
}
