// GKE's update requests name fields differently from the resources that they change.
import type { container_v1 } from 'googleapis/build/src/apis/container/v1.js'
import { mergePatch, type Json } from '../api.js'

/** The fields of a pool update that belong to the pool. All others belong to its node config. */
const POOL_FIELDS: Record<string, string> = {
  nodeVersion: 'version',
  locations: 'locations',
  upgradeSettings: 'upgradeSettings',
  nodeNetworkConfig: 'networkConfig',
  management: 'management',
  autoscaling: 'autoscaling',
}

/** Lists and maps come wrapped, so that an empty one differs from an absent one. */
const WRAPPERS: Record<string, string> = {
  labels: 'labels',
  resourceLabels: 'labels',
  tags: 'tags',
  taints: 'taints',
}

const ADDRESSING = /^(name|projectId|zone|clusterId|nodePoolId|etag|labelFingerprint)$/

const CLUSTER_FIELDS: Record<string, string> = {
  masterVersion: 'currentMasterVersion',
  clusterAutoscaling: 'autoscaling',
}

const NETWORK_FIELDS = /^(datapathProvider|defaultSnatStatus|dnsConfig|gatewayApiConfig)$/

const fieldsOf = (request: Json) => Object.entries(request).filter(([key]) => !ADDRESSING.test(key))

export function updatePool(pool: container_v1.Schema$NodePool, request: Json) {
  for (const [key, value] of fieldsOf(request)) {
    const [own, wrapper] = [POOL_FIELDS[key], WRAPPERS[key]]
    if (own) Object.assign(pool, { [own]: value })
    // A string in the request, but a number in the pool.
    else if (key === 'diskSizeGb') pool.config!.diskSizeGb = Number(value)
    else Object.assign(pool.config!, { [key]: wrapper ? (value as Json)[wrapper] : value })
  }
}

/** The fields of a ClusterUpdate without their `desired` prefix. */
export function desiredFields(update: Json): Json {
  const plain = (key: string) => key.replace(/^desired(.)/, (_all, first) => first.toLowerCase())
  return Object.fromEntries(Object.entries(update).map(([key, value]) => [plain(key), value]))
}

export function updateCluster(cluster: container_v1.Schema$Cluster, request: Json) {
  for (const [key, value] of fieldsOf(request)) {
    if (key === 'addonsConfig') mergePatch(cluster as Json, { addonsConfig: value })
    else
      Object.assign(NETWORK_FIELDS.test(key) ? cluster.networkConfig! : cluster, {
        [CLUSTER_FIELDS[key] ?? key]: value,
      })
  }
}
