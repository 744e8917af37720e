import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import { invalid, notFound, unlessEmpty, type Route } from '../api.js'
import type { Cloud } from '../cloud.js'
import { probeKey } from '../fleet/probers.js'
import { linkTo, pathOf } from '../links.js'
import { membersOf } from './member-routes.js'
import { item, type Compute } from './paths.js'

type Row = compute_v1.Schema$HealthStatus
type Pool = compute_v1.Schema$TargetPool

export function balancerRoutes({ cloud, resources, operations }: Compute): Route[] {
  return [
    [
      'POST',
      item('backendServices', '/getHealth'),
      ({ body }, path): compute_v1.Schema$BackendServiceGroupHealth => ({
        kind: 'compute#backendServiceGroupHealth',
        healthStatus: unlessEmpty(serviceRows(cloud, path, pathOf(body.group as string))),
      }),
    ],
    [
      'POST',
      item('targetPools', '/getHealth'),
      ({ body }, path): compute_v1.Schema$TargetPoolInstanceHealth => ({
        kind: 'compute#targetPoolInstanceHealth',
        healthStatus: unlessEmpty(poolRows(cloud, path, pathOf(body.instance as string))),
      }),
    ],
    [
      'POST',
      item('targetPools', '/(add|remove)(Instance|HealthCheck)'),
      (call, path, verb, noun) => {
        const [field, key] =
          noun === 'Instance'
            ? (['instances', 'instance'] as const)
            : (['healthChecks', 'healthCheck'] as const)
        const named = (call.body[field] as Record<string, string>[]).map((entry) => pathOf(entry[key]))
        const others = (cloud.compute.get<Pool>(path)[field] ?? []).filter(
          (link) => !named.includes(pathOf(link)),
        )
        resources.patch(path, { [field]: verb === 'add' ? [...others, ...named] : others })
        return operations.record(call, verb + noun, path)
      },
    ],
  ]
}

/** Absent until the load balancer has probed the instance. */
function healthState(cloud: Cloud, instance: string, key: string) {
  const probe = cloud.vms.get(instance)?.probes.get(key)
  if (!probe?.hasSeen(cloud.now)) return undefined
  return probe.stateAt(cloud.now) === 'HEALTHY' ? 'HEALTHY' : 'UNHEALTHY'
}

function serviceRows(cloud: Cloud, path: string, group: string): Row[] {
  const service = cloud.compute.get<compute_v1.Schema$BackendService>(path)
  if (!service.backends?.some((backend) => pathOf(backend.group) === group)) {
    throw invalid(`Invalid value for field 'resource.group': '${group}'. It is not a backend of the service.`)
  }
  const servingPort = cloud.probers.servingPort(service, group)
  // A passthrough load balancer reports each instance once for every forwarding rule.
  const direct = cloud.probers.rulesOf(path).filter((rule) => rule.backendService)
  const fronts = direct.map((rule) => ({ forwardingRule: rule.selfLink, forwardingRuleIp: rule.IPAddress }))
  return membersOf(cloud, group).flatMap(({ instance, ipAddress, port }) => {
    const state = healthState(cloud, instance ?? '', probeKey(path, port))
    if (!instance || !state) return []
    const row = {
      ipAddress: ipAddress ?? cloud.vms.get(instance)?.ip,
      port: port ?? servingPort,
      instance: linkTo(instance),
      healthState: state,
    }
    return fronts.length > 0 ? fronts.map((front) => ({ ...row, ...front })) : [row]
  })
}

function poolRows(cloud: Cloud, path: string, instance: string): Row[] {
  const pool = cloud.compute.get<Pool>(path)
  if (!cloud.vms.get(instance)?.id) throw notFound(instance)
  // A pool with no health check reports every instance as healthy.
  const state = pool.healthChecks?.length ? healthState(cloud, instance, probeKey(path)) : 'HEALTHY'
  const rules = state ? cloud.probers.rulesOf(path) : []
  return rules.map((rule) => ({ ipAddress: rule.IPAddress, instance: linkTo(instance), healthState: state }))
}
