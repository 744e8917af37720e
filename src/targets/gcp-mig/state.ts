// What Terraform's state says that a group should be.
import { nameOf, pathOf } from '../../clouds/gcp/resource.js'
import type { StateResource } from '../../core/state.js'
import { blocks, count, text } from '../shared/attributes.js'
import { scopeOf } from '../shared/gcp/discovery.js'
import { shareOf, type Version } from '../shared/gcp/managed-group.js'

export interface AppliedGroup {
  versions: Version[]
  /** The size that the user asked for. Absent when state only records the size that the group had. */
  size: number | undefined
  /** Set when state has an autoscaler for the group. The API may not link the group to a new one yet. */
  autoscaledMinimum: number | undefined
}

export function appliedGroup(
  resource: StateResource,
  autoscaledMinimum: number | undefined,
  hasInstanceConfigs: boolean,
): AppliedGroup {
  const { values } = resource
  const versions = blocks(values, 'version').map((version) => {
    const [size] = blocks(version, 'target_size')
    return {
      template: pathOf(text(version, 'instance_template')),
      name: text(version, 'name') ?? '',
      share: shareOf(count(size, 'fixed'), count(size, 'percent')),
    }
  })
  // Without a plan, the size in state counts as asked for, unless the group has per-instance configs. Those
  // add and remove VMs after the size is written to state.
  const configured = resource.configured?.('target_size') ?? 'unknown'
  const asked = configured === 'unknown' ? !hasInstanceConfigs : configured === 'yes'
  return { versions, size: asked ? count(values, 'target_size') : undefined, autoscaledMinimum }
}

/** The minimum of each autoscaler in state, by its group's path. */
export function autoscaledMinimums(resources: readonly StateResource[]): Map<string, number> {
  const autoscalers = resources.filter(({ type }) => /^google_compute_(region_)?autoscaler$/.test(type))
  return new Map(
    autoscalers.map(({ values }) => {
      const [policy] = blocks(values, 'autoscaling_policy')
      const minimum = text(policy, 'mode') === 'OFF' ? 0 : (count(policy, 'min_replicas') ?? 0)
      return [pathOf(text(values, 'target')), minimum]
    }),
  )
}

/** The paths of the groups that have a per-instance config among these resources. */
export function groupsWithInstanceConfigs(resources: readonly StateResource[]): Set<string> {
  return new Set(
    resources.flatMap(({ type, values }) => {
      const [matched, regional] = /^google_compute_(region_)?per_instance_config$/.exec(type) ?? []
      if (!matched) return []
      const name = nameOf(text(values, `${regional ?? ''}instance_group_manager`))
      return `${scopeOf(values, regional ? 'region' : 'zone')}/instanceGroupManagers/${name}`
    }),
  )
}
