import type { GcpClient } from '../../clouds/gcp/client.js'
import { listSome } from '../../core/words.js'
import type { BalancerView, Problem } from '../../health/view.js'
import type { Scope } from '../../health/watcher.js'
import type { Compute } from '../../clouds/gcp/compute.js'
import { unless } from '../../clouds/gcp/errors.js'
import type { BackendService, HealthCheck, HealthStatus } from '../../clouds/gcp/types.js'
import { backendServicePage } from '../../clouds/gcp/console.js'
import { noticeMsOf, readHealthCheck } from '../shared/gcp/probes/health-check.js'
import { sourcesOf } from '../shared/gcp/probes/sources.js'
import type { Resource } from '../../clouds/gcp/resource.js'
import type { KindWatcher } from '../kind.js'
import type { ListedMembers } from '../shared/gcp/listed-members.js'
import { readBackend, type Backend } from './backend.js'
import { diagnoseBalancer } from '../shared/gcp/balancer-diagnosis.js'
import { missingProblems } from '../shared/gcp/missing-members.js'
import { decidingStates } from '../shared/gcp/health-rows.js'

interface ServiceSnapshot {
  service: BackendService
  check: HealthCheck | undefined
  /** The active backends that are in scope. */
  backends: Backend[]
  whole: boolean
}

/** A global or regional backend service. */
export function watchBackendService(
  client: GcpClient,
  resource: Resource,
  listedMembers: ListedMembers,
): KindWatcher {
  return {
    target: {
      id: resource.path,
      name: resource.name,
      link: backendServicePage(resource),
    },

    async read(round, scope) {
      const compute = client.compute(round)
      const service = await readService(compute, resource, scope)
      const checkLink = service.healthChecks?.[0]
      const healthOf = async (group: string): Promise<HealthStatus[]> =>
        (await compute.backendHealth(resource, group)).map((status) => decidingStates(service, status))
      const reads = activeGroups(service).map((group) =>
        readBackend(compute, group, {
          scope,
          health: checkLink ? () => healthOf(group) : undefined,
          onEnvoy: isOnEnvoy(service),
          listed: listedMembers,
        }),
      )
      const [check, read] = await Promise.all([readHealthCheck(compute, checkLink), Promise.all(reads)])
      const backends = read.filter((backend) => backend !== undefined)
      const groups = backends.flatMap(({ manager }) => manager ?? [])
      const view = judgeBackendService({ service, check, backends, whole: scope.whole })
      return {
        linked: groups.map(({ path }) => path),
        judge: () => view,
        diagnose: (later, verdict, withBootLogs) =>
          diagnoseBalancer(client.compute(later), verdict, {
            project: resource.project,
            withBootLogs,
            view,
            check,
            groups,
            sources: sourcesOf(service),
            servingPort: service.portName ?? undefined,
          }),
      }
    },
  }
}

/** Relatives are looked up once, and another stack may delete its own meanwhile. That leaves no backends. */
function readService(compute: Compute, resource: Resource, { whole }: Scope): Promise<BackendService> {
  const read = compute.backendService(resource)
  return whole ? read : unless('gone', read, () => ({}))
}

/** Global external load balancers probe from Google's own systems, whatever their scheme. */
function isOnEnvoy({ loadBalancingScheme: scheme, region }: BackendService): boolean {
  return /^INTERNAL_(SELF_)?MANAGED$/.test(scheme ?? '') || (scheme === 'EXTERNAL_MANAGED' && Boolean(region))
}

/** Drained and failover backends take no traffic. */
function activeGroups({ backends }: BackendService): string[] {
  return (backends ?? [])
    .filter(({ capacityScaler, failover }) => capacityScaler !== 0 && !failover)
    .map(({ group }) => group ?? '')
}

function judgeBackendService({ service, check, backends, whole }: ServiceSnapshot): BalancerView {
  const empty = whole && activeGroups(service).length === 0
  const nobodyToProbe = !empty && backends.every(({ unprobed }) => unprobed)
  const idle = backends.length > 0 ? 'its backends are never probed' : 'all its backends are excluded'
  const unreported = backends.flatMap((backend) => backend.unreported ?? [])
  return {
    role: 'balancer',
    groups: backends.flatMap(({ manager }) => manager?.path ?? []),
    endpoints: backends.flatMap(({ endpoints }) => endpoints),
    rows: backends.flatMap(({ rows }) => rows),
    checked: check !== undefined,
    noticeMs: noticeMsOf(check),
    hasUnmanaged: backends.some(({ manager, unprobed }) => !manager && !unprobed),
    blindSpot:
      unreported.length > 0 ? `the API does not report the health of ${listSome(unreported)}` : undefined,
    idle: nobodyToProbe ? idle : undefined,
    problems: empty
      ? [noBackends(service)]
      : missingProblems(backends.flatMap(({ missing }) => missing ?? [])),
  }
}

function noBackends({ backends }: BackendService): Problem {
  return {
    code: 'no-backends',
    message: backends?.length
      ? 'Every backend is drained or a failover, so nothing serves'
      : 'It has no backends',
    fix: 'Add an active backend, or list the service in health-exclude if something else fills it later.',
    fails: { certainty: 'certain', graces: 1 },
  }
}
