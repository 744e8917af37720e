import type { Compute } from '../../../../clouds/gcp/compute.js'
import { linkedResource } from '../../../../clouds/gcp/resource.js'
import type { BackendService, HealthCheck, Manager } from '../../../../clouds/gcp/types.js'

export async function readHealthCheck(
  compute: Compute,
  link: string | undefined,
): Promise<HealthCheck | undefined> {
  if (!link) return undefined
  const check = linkedResource(link)
  return compute.round.remember(check.path, () => compute.healthCheck(check))
}

/** How long the check takes to notice that a healthy VM has failed. The fallbacks are the API's defaults. */
export function noticeMsOf(check: HealthCheck | undefined): number | undefined {
  return (
    check &&
    ((check.checkIntervalSec ?? 5) * (check.unhealthyThreshold ?? 2) + (check.timeoutSec ?? 5)) * 1000
  )
}

export interface Probe {
  port: number | undefined
  /** Such as `HTTP on port 8080, path /healthz`. */
  text: string
}

/** `servingPort` is the name of the port that a load balancer sends traffic to. */
export function probeOf(check: HealthCheck, manager: Manager | undefined, servingPort?: string): Probe {
  const web = check.httpHealthCheck ?? check.httpsHealthCheck ?? check.http2HealthCheck
  const grpc = check.grpcHealthCheck ?? check.grpcTlsHealthCheck
  const spec: { port?: number | null; portName?: string | null } =
    web ?? grpc ?? check.tcpHealthCheck ?? check.sslHealthCheck ?? {}
  const named = manager?.namedPorts?.find(({ name }) => name === (spec.portName ?? servingPort))
  const port = spec.port ?? named?.port ?? undefined
  const path = web ? `, path ${web.requestPath ?? '/'}` : ''
  return { port, text: `${check.type ?? 'TCP'} on ${port ? `port ${port}` : 'the serving port'}${path}` }
}

// The IPv4 ranges that Google's probes come from.
const COMMON_SOURCE = '35.191.0.0/16'

export const AUTOHEALING_SOURCES = [COMMON_SOURCE, '130.211.0.0/22']
export const TARGET_POOL_SOURCES = [COMMON_SOURCE, '209.85.152.0/22', '209.85.204.0/22']

export function sourcesOf({ loadBalancingScheme, region }: BackendService): string[] {
  return loadBalancingScheme === 'EXTERNAL' && region ? [COMMON_SOURCE, '209.85.204.0/22'] : [COMMON_SOURCE]
}
