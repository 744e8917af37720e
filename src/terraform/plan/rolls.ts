import type { ChangeAction, FleetRoll } from '../../core/plan.js'
import { MIG_TYPES } from '../fleet-types.js'
import { member, valueAt } from '../../core/json.js'
import { formatPath, type Difference } from './differences.js'
import type { ResourceChangeJson } from './plan-json.js'

interface FleetRules {
  /** The attributes whose change replaces instances, and what to call that change. */
  causes: [path: RegExp, cause: string][]
  /** False when the cloud leaves running instances as they are. */
  rollsByItself?: (values: unknown) => boolean
  size: (values: unknown) => unknown
}

const MIG: FleetRules = {
  causes: [
    [/^version\b/, 'new instance template'],
    [/^all_instances_config\b/, 'new instance settings'],
  ],
  rollsByItself: (values) => valueAt(values, 'update_policy', 0, 'type') !== 'OPPORTUNISTIC',
  size: (values) => member(values, 'target_size'),
}

const RULES: Record<string, FleetRules> = {
  ...Object.fromEntries(MIG_TYPES.map((type) => [type, MIG])),
  google_container_node_pool: {
    causes: [
      [/^version$/, 'new Kubernetes version'],
      [
        /^node_config\[0\]\.(machine_type|image_type|disk_|kubelet_config|linux_node_config|workload_metadata)/,
        'new node settings',
      ],
    ],
    size(values) {
      const [perZone, zones] = [member(values, 'node_count'), member(values, 'node_locations')]
      return typeof perZone === 'number' && Array.isArray(zones) ? perZone * zones.length : undefined
    },
  },
  aws_autoscaling_group: {
    causes: [
      [/^(launch_template|mixed_instances_policy)\b/, 'new launch template version'],
      [/^launch_configuration$/, 'new launch configuration'],
    ],
    rollsByItself: (values) => valueAt(values, 'instance_refresh', 0) !== undefined,
    size: (values) => member(values, 'desired_capacity'),
  },
  aws_eks_node_group: {
    causes: [
      [/^launch_template\b/, 'new launch template version'],
      [/^(release_)?version$/, 'new Kubernetes release'],
    ],
    size: (values) => valueAt(values, 'scaling_config', 0, 'desired_size'),
  },
}

/** Undefined unless the change replaces or creates a fleet's instances. */
export function rollOf(
  { address, type, change }: ResourceChangeJson,
  action: ChangeAction,
  found: readonly Difference[],
): FleetRoll | undefined {
  const rules = RULES[type]
  const cause = rules && causeOf(rules, action, change.after, found)
  if (rules === undefined || cause === undefined) return undefined
  const nameKey = type === 'aws_eks_node_group' ? 'node_group_name' : 'name'
  const name = member(change.after_sensitive, nameKey) === true ? undefined : member(change.after, nameKey)
  const size = rules.size(change.after) ?? rules.size(change.before)
  return {
    address,
    name: typeof name === 'string' ? name : address,
    instances: typeof size === 'number' ? size : undefined,
    cause,
  }
}

function causeOf(
  rules: FleetRules,
  action: ChangeAction,
  values: unknown,
  found: readonly Difference[],
): string | undefined {
  if (action === 'create') return 'new group'
  if (action === 'replace') return 'the group is replaced'
  if (action !== 'update' || rules.rollsByItself?.(values) === false) return undefined
  const paths = found.map(({ path }) => formatPath(path))
  return rules.causes.find(([pattern]) => paths.some((path) => pattern.test(path)))?.[1]
}
