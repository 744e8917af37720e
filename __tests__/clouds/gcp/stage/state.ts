import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import type { State, StateResource } from '../../../../src/core/state.js'
import type { Gcp } from '../../../emulator/gcp/index.js'
import { collectionOf, linkTo, nameOf } from '../../../emulator/gcp/links.js'

const TYPES: Record<string, string> = {
  instanceGroupManagers: 'compute_REGION_instance_group_manager',
  backendServices: 'compute_REGION_backend_service',
  autoscalers: 'compute_REGION_autoscaler',
  targetPools: 'compute_target_pool',
  clusters: 'container_cluster',
  nodePools: 'container_node_pool',
}

/** What Terraform would record of these resources now. */
export function stateOf(gcp: Gcp, paths: string[]): State {
  return { resources: paths.map((path) => resourceOf(gcp, path)), outputs: {} }
}

function resourceOf({ cloud }: Gcp, path: string): StateResource {
  const collection = collectionOf(path)
  const type = `google_${TYPES[collection]!.replace('REGION_', path.includes('/regions/') ? 'region_' : '')}`
  const values: Record<string, unknown> = { id: path }
  if (type.startsWith('google_compute')) values.self_link = linkTo(path)

  if (collection === 'instanceGroupManagers') {
    const { targetSize, versions } = cloud.compute.get<compute_v1.Schema$InstanceGroupManager>(path)
    values.target_size = targetSize
    values.version = versions?.map(({ name, instanceTemplate, targetSize: size }) => ({
      name: name ?? '',
      instance_template: instanceTemplate,
      target_size: size ? [{ fixed: size.fixed ?? 0, percent: size.percent ?? 0 }] : [],
    }))
  }
  if (collection === 'autoscalers') {
    const { target, autoscalingPolicy: policy } = cloud.compute.get<compute_v1.Schema$Autoscaler>(path)
    values.target = target
    values.autoscaling_policy = [{ min_replicas: policy?.minNumReplicas, mode: policy?.mode ?? 'ON' }]
  }
  return { address: `${type}.${nameOf(path)}`, type, values }
}
