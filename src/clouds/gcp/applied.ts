// What Terraform's state says that a group should be.
import type { StateResource } from '../../core/state.js'
import { blocks, count, text } from '../attributes.js'
import { pathOf } from './resource.js'

export interface Version {
  template: string
  name: string
  /** `3`, `20%`, or empty for the version that takes the rest. */
  share: string
}

export interface AppliedGroup {
  versions: Version[]
  size: number | undefined
  /** Set when state has an autoscaler for it. The group may not mention a new one yet. */
  autoscaledMinimum: number | undefined
}

export function shareOf(fixed: number | null | undefined, percent: number | null | undefined): string {
  if (percent) return `${percent}%`
  return fixed ? String(fixed) : ''
}

export function appliedGroup({ values }: StateResource, autoscaledMinimum: number | undefined): AppliedGroup {
  const versions = blocks(values, 'version').map((version) => {
    const [size] = blocks(version, 'target_size')
    return {
      template: pathOf(text(version, 'instance_template')),
      name: text(version, 'name') ?? '',
      share: shareOf(count(size, 'fixed'), count(size, 'percent')),
    }
  })
  return { versions, size: count(values, 'target_size'), autoscaledMinimum }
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
