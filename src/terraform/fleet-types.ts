export const MIG_TYPES = [
  'google_compute_instance_group_manager',
  'google_compute_region_instance_group_manager',
]

/** The resources that are, or own, a group of instances. */
export const FLEET_TYPES = new Set([
  ...MIG_TYPES,
  'google_compute_instance_group',
  'google_container_cluster',
  'google_container_node_pool',
  'aws_autoscaling_group',
  'aws_eks_node_group',
])

export { TEMPLATE_TYPES } from '../core/plan.js'

/** The attributes that an autoscaler changes behind Terraform's back. */
export const SIZE_ATTRIBUTES = new Set(['target_size', 'desired_capacity', 'node_count', 'desired_size'])
