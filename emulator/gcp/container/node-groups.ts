import type { container_v1 } from 'googleapis/build/src/apis/container/v1.js'
import type { Compute } from '../compute/paths.js'
import type { Fleet } from '../fleet/fleet.js'
import { nameOf, parentOf, projectOf, regionOf } from '../links.js'

type Pool = container_v1.Schema$NodePool

/** A label or a tag may name the defect too, because a pool's metadata cannot change in place. */
const DEFECT = /never-healthy|crash-loop/

/** The template that GKE makes for a pool's current settings. Group and node names start with its name. */
export function createTemplate({ cloud, resources }: Compute, path: string, pool: Pool) {
  const cluster = nameOf(parentOf(parentOf(path)))
  const region = regionOf(pool.locations![0]!)
  const defect = DEFECT.exec(JSON.stringify(pool.config))?.[0]
  return resources.insert(`projects/${projectOf(path)}/regions/${region}/instanceTemplates`, {
    name: `gke-${cluster}-${pool.name}-${cloud.nextSerial().toString(16).padStart(8, '0')}`,
    properties: {
      machineType: pool.config?.machineType,
      tags: { items: pool.config?.tags },
      metadata: { items: [{ key: 'kube-env', value: defect ? `emulate:${defect}` : pool.version }] },
    },
  })
}

/** GKE rolls a pool's groups itself, so their own policy is OPPORTUNISTIC and they have no health check. */
export function createGroup({ cloud, resources }: Compute, template: string, zone: string, size: number) {
  const path = resources.insert(`projects/${projectOf(template)}/zones/${zone}/instanceGroupManagers`, {
    name: `${nameOf(template)}-grp`,
    baseInstanceName: nameOf(template),
    targetSize: size,
    versions: [{ instanceTemplate: template }],
    listManagedInstancesResults: 'PAGINATED',
  })
  const fleet = cloud.fleet(path)
  fleet.step(cloud.now)
  return fleet
}

export function rollGroup({ resources }: Compute, fleet: Fleet, template: string, pool: Pool) {
  const { maxSurge, maxUnavailable } = pool.upgradeSettings ?? {}
  fleet.driven = true
  resources.patch(fleet.path, {
    versions: [{ instanceTemplate: template }],
    updatePolicy: {
      maxSurge: { fixed: maxSurge || (maxUnavailable ? 0 : 1) },
      maxUnavailable: { fixed: maxUnavailable ?? 0 },
    },
  })
}

/** The condition with which GKE fails the pool because of these groups, if any. */
export function failureOf(fleets: Fleet[]): container_v1.Schema$StatusCondition | undefined {
  for (const { vms, versions, errors } of fleets) {
    for (const { name, error, version, phase } of vms) {
      if (error && errors.length > 2 * vms.length) {
        const message = `[${error.code}]: Instance '${name}' creation failed: ${error.message}`
        return { canonicalCode: 'RESOURCE_EXHAUSTED', message }
      }
      if (phase === 'running' && version.release.defect && versions.includes(version)) {
        return {
          canonicalCode: 'DEADLINE_EXCEEDED',
          message: `Node '${name}' did not register with the cluster.`,
        }
      }
    }
  }
  return undefined
}
