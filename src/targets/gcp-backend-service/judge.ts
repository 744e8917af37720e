import type { BackendService, HealthCheck } from '../../clouds/gcp/types.js'
import { listSome } from '../../core/words.js'
import type { BalancerView, Problem } from '../../health/view.js'
import type { ListedMembers } from '../shared/gcp/listed-members.js'
import { missingProblems } from '../shared/gcp/missing-members.js'
import { noticeMsOf } from '../shared/gcp/probes/health-check.js'
import { judgeBackend, type BackendSnapshot } from './backend.js'

export interface BackendServiceSnapshot {
  service: BackendService
  check: HealthCheck | undefined
  /** The active backends that are in scope. */
  backends: BackendSnapshot[]
  listedMembers: ListedMembers
  /** False when the service is watched only because a watched group is behind it. */
  whole: boolean
}

/** The links of the backends that take traffic. Drained and failover backends take none. */
export function activeGroups({ backends }: BackendService): string[] {
  return (backends ?? [])
    .filter(({ capacityScaler, failover }) => capacityScaler !== 0 && !failover)
    .map(({ group }) => group ?? '')
}

export function judgeBackendService(snapshot: BackendServiceSnapshot): BalancerView {
  const { service, check, listedMembers, whole } = snapshot
  const backends = snapshot.backends.map((backend) => judgeBackend(backend, service, listedMembers))
  const empty = whole && activeGroups(service).length === 0
  const nothingToProbe = !empty && backends.every(({ unprobed }) => unprobed)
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
    idle: nothingToProbe ? idle : undefined,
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
