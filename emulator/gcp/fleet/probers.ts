import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import type { Cloud } from '../cloud.js'
import { collectionOf, groupOf, managerOf, nameOf, pathOf, referencesIn } from '../links.js'
import { admits } from './firewall.js'
import type { Answer, Prober } from './probe.js'
import type { Release } from './release.js'

type Check = compute_v1.Schema$HealthCheck & compute_v1.Schema$HttpHealthCheck
type Service = compute_v1.Schema$BackendService
type Manager = compute_v1.Schema$InstanceGroupManager

/** One address in each range that a kind of prober sends from. */
const SOURCES = {
  autohealing: ['35.191.10.1', '130.211.2.1'],
  balancer: ['35.191.10.1'],
  externalPassthrough: ['35.191.10.1', '209.85.205.1'],
  targetPool: ['35.191.10.1', '209.85.205.1', '209.85.153.1'],
}

export const probeKey = (owner: string, port?: number | null) => `${owner}:${port ?? ''}`

/** Works out from the current resources which health checks probe which instances. */
export class Probers {
  private bySubject = new Map<string, Prober[]>()
  private rules = new Map<string, compute_v1.Schema$ForwardingRule[]>()

  constructor(private cloud: Cloud) {
    const { compute } = cloud
    for (const [, rule] of compute.entries('forwardingRules')) this.follow(rule, rule)
    for (const [path, service] of compute.entries<Service>('backendServices')) {
      if (this.rules.has(path)) this.addService(path, service)
    }
    for (const [path, pool] of compute.entries<compute_v1.Schema$TargetPool>('targetPools')) {
      for (const link of pool.instances ?? []) this.addPool(pathOf(link), path)
    }
    for (const [path, manager] of compute.entries<Manager>('instanceGroupManagers')) {
      const check = manager.autoHealingPolicies?.[0]?.healthCheck
      this.add(groupOf(path), probeKey(path), path, check, SOURCES.autohealing)
      for (const link of manager.targetPools ?? []) this.addPool(groupOf(path), pathOf(link))
    }
  }

  /** `subject` is the path of an instance group or of one instance. */
  of(subject: string) {
    return this.bySubject.get(subject) ?? []
  }

  /** The forwarding rules that lead to a backend service or a target pool. */
  rulesOf(balancer: string) {
    return this.rules.get(balancer) ?? []
  }

  servingPort(service: Service, group: string) {
    const { compute } = this.cloud
    const ports = (compute.find<Manager>(managerOf(group)) ?? compute.find<Manager>(group))?.namedPorts
    return ports?.find(({ name }) => name === service.portName)?.port ?? 80
  }

  private follow(rule: compute_v1.Schema$ForwardingRule, resource: object) {
    for (const path of new Set(referencesIn(resource))) {
      const collection = collectionOf(path)
      if (/Proxies|urlMaps/.test(collection)) this.follow(rule, this.cloud.compute.find(path) ?? {})
      if (/backendServices|targetPools/.test(collection)) this.rules.set(path, [...this.rulesOf(path), rule])
    }
  }

  private addService(path: string, service: Service) {
    const passthrough = service.loadBalancingScheme === 'EXTERNAL' && service.region
    const sources = passthrough ? SOURCES.externalPassthrough : SOURCES.balancer
    const check = service.healthChecks?.[0]
    for (const group of (service.backends ?? []).map((backend) => pathOf(backend.group))) {
      const servingPort = this.servingPort(service, group)
      this.add(group, probeKey(path), path, check, sources, servingPort)
      for (const { instance, port } of this.cloud.endpoints.get(group) ?? []) {
        this.add(pathOf(instance), probeKey(path, port), path, check, sources, port ?? servingPort)
      }
    }
  }

  private addPool(subject: string, path: string) {
    const check = this.cloud.compute.find<compute_v1.Schema$TargetPool>(path)?.healthChecks?.[0]
    if (this.rules.has(path)) this.add(subject, probeKey(path), path, check, SOURCES.targetPool)
  }

  private add(subject: string, key: string, owner: string, link: unknown, sources: string[], serving = 80) {
    const { compute, timing, rejecting } = this.cloud
    const check = typeof link === 'string' && compute.find<Check>(pathOf(link))
    if (!check) return
    const port = probedPort(check) ?? serving
    const answers = new Map<Release, Answer>()
    const answer = (release: Release): Answer => {
      if (!sources.every((source) => admits(compute, release, source, port))) return 'TIMEOUT'
      if (!release.listensOn(port)) return 'TIMEOUT'
      const rejected = rejecting.has(nameOf(owner)) || rejecting.has(String(check.name))
      return release.defect || rejected ? 'UNHEALTHY' : 'HEALTHY'
    }
    const intervalMs = Number(check.checkIntervalSec) * timing.checkSecondMs
    const prober: Prober = {
      key,
      owner,
      intervalMs,
      riseMs: intervalMs * Number(check.healthyThreshold),
      fallMs: intervalMs * Number(check.unhealthyThreshold),
      answerOf: (release) => answers.get(release) ?? answers.set(release, answer(release)).get(release)!,
    }
    this.bySubject.set(subject, [...this.of(subject), prober])
  }
}

function probedPort(check: Check) {
  const protocol = Object.entries(check).find(([key]) => key.endsWith('HealthCheck'))?.[1] ?? check
  const { port, portSpecification } = protocol as compute_v1.Schema$HTTPHealthCheck
  return portSpecification === 'USE_SERVING_PORT' ? undefined : port || undefined
}
