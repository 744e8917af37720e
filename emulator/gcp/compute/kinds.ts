// What sets one Compute collection apart from the generic store: defaults, checks and side effects.
import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import { unlessEmpty, type Json } from '../api.js'
import type { Cloud } from '../cloud.js'
import { Standalone } from '../fleet/standalone.js'
import { linkTo, pathOf } from '../links.js'
import { managers } from './managers.js'

export interface Kind {
  /** The fields that Compute fills in when the request leaves them out. */
  defaults?(cloud: Cloud, path: string): Json
  /** Checks and rewrites the resource before each write. */
  accept?(resource: Json, cloud: Cloud, path: string): void
  written?(cloud: Cloud, path: string): void
  removed?(cloud: Cloud, path: string): void
  /** The resource as a read shows it, when that is more than what was written. */
  show?(cloud: Cloud, path: string): object
}

const CHECK = { checkIntervalSec: 5, timeoutSec: 5, healthyThreshold: 2, unhealthyThreshold: 2 }

const nextAddress = (cloud: Cloud) => `203.0.113.${cloud.nextSerial() % 256}`

const endpointGroup: Kind = {
  removed: (cloud, path) => cloud.endpoints.delete(path),
  show: (cloud, path) => ({ ...cloud.compute.get(path), size: cloud.endpoints.get(path)?.length ?? 0 }),
}

export const KINDS: Record<string, Kind> = {
  addresses: { defaults: (cloud) => ({ address: nextAddress(cloud), status: 'RESERVED' }) },
  autoscalers: { defaults: () => ({ status: 'ACTIVE' }) },
  backendServices: {
    defaults: () => ({ loadBalancingScheme: 'EXTERNAL', protocol: 'HTTP', timeoutSec: 30 }),
  },
  firewalls: { defaults: () => ({ direction: 'INGRESS', priority: 1000 }) },
  forwardingRules: {
    defaults: (cloud) => ({ IPAddress: nextAddress(cloud), IPProtocol: 'TCP' }),
    accept(rule: compute_v1.Schema$ForwardingRule, { compute }) {
      const reserved = compute.find<compute_v1.Schema$Address>(pathOf(rule.IPAddress))
      rule.IPAddress = reserved?.address ?? rule.IPAddress
    },
  },
  healthChecks: { defaults: () => CHECK },
  httpHealthChecks: { defaults: () => ({ ...CHECK, port: 80, requestPath: '/' }) },
  instanceGroupManagers: managers,
  instanceGroups: endpointGroup,
  instances: {
    defaults: () => ({ status: 'RUNNING' }),
    written: (cloud, path) => cloud.vms.has(path) || new Standalone(cloud, path),
    // A deleted instance leaves its groups, and a new one of the same name does not rejoin them.
    removed(cloud, path) {
      cloud.vms.get(path)?.vanish()
      for (const [group, members] of cloud.endpoints) {
        cloud.endpoints.set(
          group,
          members.filter(({ instance }) => instance !== path),
        )
      }
    },
  },
  instanceTemplates: {
    // With any scheduling block the provider sends a null affinity, and panics if it gets it back.
    accept({ properties }: compute_v1.Schema$InstanceTemplate) {
      const scheduling = properties?.scheduling
      if (scheduling)
        scheduling.nodeAffinities = unlessEmpty(scheduling.nodeAffinities?.filter(Boolean) ?? [])
    },
  },
  networkEndpointGroups: endpointGroup,
  targetPools: {
    defaults: () => ({ sessionAffinity: 'NONE' }),
    show(cloud, path) {
      const pool = cloud.compute.get<compute_v1.Schema$TargetPool>(path)
      const managed = [...cloud.fleets.values()]
        .filter(({ manager }) => manager.targetPools?.includes(pool.selfLink!))
        .flatMap((fleet) => fleet.vms.filter((vm) => vm.id && !vm.standby).map((vm) => linkTo(vm.path)))
      return { ...pool, instances: unlessEmpty([...(pool.instances ?? []), ...managed]) }
    },
  },
}
