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

/** The resources that say what an instance runs. They hold no data, and serve nothing by themselves. */
export const TEMPLATE_TYPES = new Set([
  'google_compute_instance_template',
  'google_compute_region_instance_template',
  'aws_launch_template',
  'aws_launch_configuration',
])

/** The attributes that an autoscaler changes behind Terraform's back. */
export const SIZE_ATTRIBUTES = new Set(['target_size', 'desired_capacity', 'node_count', 'desired_size'])
