import type { StateResource } from '../../core/state.js'
import type { Watcher } from '../../health/watcher.js'
import { blocks, text } from '../attributes.js'
import type { Discover } from '../cloud.js'
import { AwsClient } from './api/client.js'
import { groupNamed, parseGroup, parseTargetGroup, placeOf, type Place } from './arn.js'
import { Site } from './site.js'
import { appliedGroup } from './state.js'

type SiteOf = (place: Place) => Site
type Finder = (resource: StateResource, siteOf: SiteOf) => Watcher[]

const group: Finder = ({ address, values }, siteOf) => {
  const found = parseGroup(text(values, 'arn') ?? '')
  return found ? [siteOf(found).group(found, { address, applied: appliedGroup(values) })] : []
}

const targetGroup: Finder = ({ address, values }, siteOf) => {
  const found = parseTargetGroup(text(values, 'arn') ?? '')
  return found ? [siteOf(found).targetGroup(found, address)] : []
}

const nodeGroup: Finder = ({ address, values }, siteOf) => {
  const place = placeOf(text(values, 'arn') ?? '')
  return blocks(blocks(values, 'resources')[0], 'autoscaling_groups')
    .flatMap((block) => text(block, 'name') ?? [])
    .map((name) => siteOf(place).group(groupNamed(place, name), { address, managedByEks: true }))
}

/** The group brings the target group, which may be shared, and which is then judged on its members only. */
const groupAttachment: Finder = ({ address, values }, siteOf) => {
  const arn =
    text(values, 'lb_target_group_arn') ??
    text(values, 'alb_target_group_arn') ??
    text(blocks(values, 'traffic_source')[0], 'identifier')
  const place = parseTargetGroup(arn ?? '')
  const name = text(values, 'autoscaling_group_name')
  return place && name ? [siteOf(place).group(groupNamed(place, name), { address })] : []
}

const targetAttachment: Finder = ({ address, values }, siteOf) => {
  const found = parseTargetGroup(text(values, 'target_group_arn') ?? '')
  const id = text(values, 'target_id')
  if (!found || !id) return []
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
  const sites = new Map<string, Site>()
  const siteOf: SiteOf = (place) => {
    const client = new AwsClient(place, { env, identities })
    const site = sites.get(client.key) ?? new Site(client)
    sites.set(client.key, site)
    return site
  }

  const inState = Object.entries(FINDERS).flatMap(([type, find]) =>
    resources.filter((resource) => resource.type === type).flatMap((resource) => find(resource, siteOf)),
  )
  const groups = targets.flatMap((arn) => parseGroup(arn) ?? [])
  const targetGroups = targets.flatMap((arn) => parseTargetGroup(arn) ?? [])
  return [
    ...new Set([
      ...inState,
      ...groups.map((found) => siteOf(found).group(found)),
      ...targetGroups.map((found) => siteOf(found).targetGroup(found)),
    ]),
  ]
}
