import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import type { Cloud } from './cloud.js'
import type { Resources } from './compute/resources.js'
import { groupOf, isZone, nameOf, PROJECT, REGION, scopeOf, ZONE } from './links.js'

const GLOBAL = `projects/${PROJECT}/global`
const NETWORK = `${GLOBAL}/networks/main`
const PORT = 8080

const scopeAt = (location?: string) =>
  location ? `projects/${PROJECT}/${isZone(location) ? 'zones' : 'regions'}/${location}` : GLOBAL

export interface GroupSeed extends compute_v1.Schema$InstanceGroupManager {
  /** A zone or a region. */
  location?: string
  template?: string
  /** The autohealing check; `false` for none. */
  check?: string | false
}

/** Creates resources without Terraform. Each method returns the path, and takes any field of the API's. */
export class Seed {
  constructor(
    private cloud: Cloud,
    private resources: Resources,
  ) {}

  /**
   * The network `main`, with its subnetwork `main` and the firewall rule `probes`, which admits all health
   * checks.
   */
  network() {
    if (this.cloud.compute.find(NETWORK)) return NETWORK
    const network = this.resources.insert(`${GLOBAL}/networks`, { name: 'main' })
    this.resources.insert(`${scopeAt(REGION)}/subnetworks`, {
      name: 'main',
      network,
      ipCidrRange: '10.128.0.0/9',
    })
    this.firewall('probes')
    return network
  }

  firewall(name: string, fields: compute_v1.Schema$Firewall = {}) {
    return this.resources.insert(`${GLOBAL}/firewalls`, {
      name,
      network: NETWORK,
      sourceRanges: ['35.191.0.0/16', '130.211.0.0/22', '209.85.152.0/22', '209.85.204.0/22'],
      ...(!fields.denied && { allowed: [{ IPProtocol: 'tcp' }] }),
      ...fields,
    })
  }

  healthCheck(name: string, fields: compute_v1.Schema$HealthCheck = {}) {
    const httpHealthCheck = { port: PORT, portSpecification: 'USE_FIXED_PORT', requestPath: '/healthz' }
    return this.resources.insert(`${GLOBAL}/healthChecks`, { name, type: 'HTTP', httpHealthCheck, ...fields })
  }

  /** Serves port 8080. `script` is added to its startup script. */
  template(name: string, script = '') {
    return this.resources.insert(`${GLOBAL}/instanceTemplates`, { name, properties: this.properties(script) })
  }

  instance(name: string, script = '') {
    return this.resources.insert(`${scopeAt(ZONE)}/instances`, { name, ...this.properties(script) })
  }

  /** Three instances of the template `NAME-v1`, healed by `NAME-check`, that roll with a surge. */
  group(name: string, { location = ZONE, template, check, ...fields }: GroupSeed = {}) {
    return this.cloud.change(() => {
      const healthCheck = check ?? this.healthCheck(`${name}-check`)
      return this.resources.insert(`${scopeAt(location)}/instanceGroupManagers`, {
        name,
        targetSize: 3,
        versions: fields.versions ?? [{ instanceTemplate: template ?? this.template(`${name}-v1`) }],
        namedPorts: [{ name: 'http', port: PORT }],
        autoHealingPolicies: healthCheck ? [{ healthCheck, initialDelaySec: 300 }] : undefined,
        updatePolicy: { type: 'PROACTIVE', maxUnavailable: { fixed: 0 } },
        ...fields,
      })
    })
  }

  autoscaler(group: string, autoscalingPolicy: compute_v1.Schema$AutoscalingPolicy) {
    const body = { name: nameOf(group), target: group, autoscalingPolicy }
    return this.resources.insert(`${scopeOf(group)}/autoscalers`, body)
  }

  /** An unmanaged instance group. */
  instanceGroup(name: string, instances: string[]) {
    const body = { name, namedPorts: [{ name: 'http', port: PORT }] }
    return this.withEndpoints(
      `${scopeAt(ZONE)}/instanceGroups`,
      body,
      instances.map((instance) => ({ instance })),
    )
  }

  endpointGroup(name: string, endpoints: compute_v1.Schema$NetworkEndpoint[]) {
    const body = { name, networkEndpointType: 'GCE_VM_IP_PORT' }
    return this.withEndpoints(`${scopeAt(ZONE)}/networkEndpointGroups`, body, endpoints)
  }

  /** With the check `NAME-check` and a forwarding rule of its own name. A region makes it internal passthrough. */
  backendService(
    name: string,
    groups: string[],
    { region, ...fields }: compute_v1.Schema$BackendService = {},
  ) {
    return this.cloud.change(() => {
      const service = this.resources.insert(`${scopeAt(region ?? undefined)}/backendServices`, {
        name,
        backends: groups.map((group) => ({ group: groupOf(group), capacityScaler: 1 })),
        healthChecks: fields.healthChecks ?? [this.healthCheck(`${name}-check`)],
        ...(region ? { loadBalancingScheme: 'INTERNAL', protocol: 'TCP' } : { portName: 'http' }),
        ...fields,
      })
      this.forwardingRule(name, service)
      return service
    })
  }

  /** With the legacy check `NAME-check` and a forwarding rule of its own name. */
  targetPool(name: string, fields: compute_v1.Schema$TargetPool = {}) {
    const check = { name: `${name}-check`, port: PORT, requestPath: '/healthz' }
    const healthChecks = fields.healthChecks ?? [this.resources.insert(`${GLOBAL}/httpHealthChecks`, check)]
    const pool = this.resources.insert(`${scopeAt(REGION)}/targetPools`, { name, healthChecks, ...fields })
    this.forwardingRule(name, pool)
    return pool
  }

  forwardingRule(name: string, balancer: string) {
    const scope = scopeOf(balancer)
    const insert = (fields: object) => this.resources.insert(`${scope}/forwardingRules`, { name, ...fields })
    if (balancer.includes('/targetPools/')) return insert({ target: balancer })
    if (scope !== GLOBAL) return insert({ backendService: balancer })
    const urlMap = this.resources.insert(`${scope}/urlMaps`, { name, defaultService: balancer })
    return insert({ target: this.resources.insert(`${scope}/targetHttpProxies`, { name, urlMap }) })
  }

  private withEndpoints(
    parent: string,
    body: { name: string },
    endpoints: compute_v1.Schema$NetworkEndpoint[],
  ) {
    return this.cloud.change(() => {
      const path = this.resources.insert(parent, body)
      this.cloud.endpoints.set(path, endpoints)
      return path
    })
  }

  private properties(script: string): compute_v1.Schema$InstanceProperties {
    return {
      machineType: 'e2-small',
      tags: { items: ['web'] },
      networkInterfaces: [{ network: this.network() }],
      metadata: { items: [{ key: 'startup-script', value: `serve --port ${PORT}\n${script}` }] },
    }
  }
}
