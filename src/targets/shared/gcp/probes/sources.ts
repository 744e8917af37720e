// The IPv4 ranges that Google's probes come from.
import type { BackendService } from '../../../../clouds/gcp/types.js'

const COMMON = '35.191.0.0/16'

export const AUTOHEALING_SOURCES = [COMMON, '130.211.0.0/22']
export const TARGET_POOL_SOURCES = [COMMON, '209.85.152.0/22', '209.85.204.0/22']

export function sourcesOf({ loadBalancingScheme, region }: BackendService): string[] {
  return loadBalancingScheme === 'EXTERNAL' && region ? [COMMON, '209.85.204.0/22'] : [COMMON]
}
