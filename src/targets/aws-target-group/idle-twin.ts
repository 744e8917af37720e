// In a blue/green pair of target groups, one serves and the other waits for the next release.
import type { TargetHealthDescription } from '@aws-sdk/client-elastic-load-balancing-v2'
import type { BalancerView } from '../../health/view.js'
import { ReadError, type Round } from '../../health/watcher.js'

/** Another target group in state. */
export interface Twin {
  name: string
  readHealth(round: Round): Promise<TargetHealthDescription[]>
}

/** What is known of a target group that nothing in state attaches to or sends traffic to. */
export interface Unused {
  twins: readonly Twin[]
  /** Whether a listener or a rule in state gives it a weight of 0. */
  hasWeightZero: boolean
}

const stateOf = (row: TargetHealthDescription): string => row.TargetHealth?.State ?? ''

/**
 * Whether the live rows agree that the target group is idle. One whose targets are all healthy is judged as
 * usual. So is one that a listener outside state keeps probing, since that listener may send it traffic.
 */
export function looksIdle(health: readonly TargetHealthDescription[], { hasWeightZero }: Unused): boolean {
  const staying = health.filter((row) => !stateOf(row).endsWith('draining'))
  if (staying.every((row) => stateOf(row) === 'unused')) return true
  return hasWeightZero && staying.some((row) => stateOf(row) !== 'healthy')
}

/** The name of a twin that has a healthy target. If none has, and one could not be read, the answer is unknown. */
export async function findServingTwin(round: Round, { twins }: Unused): Promise<string | undefined> {
  const reads = await Promise.allSettled(twins.map((twin) => twin.readHealth(round)))
  const serving = twins.find((_, index) => {
    const read = reads[index]
    return read?.status === 'fulfilled' && read.value.some((row) => stateOf(row) === 'healthy')
  })
  if (serving) return serving.name
  for (const read of reads) {
    if (read.status === 'fulfilled' || (read.reason instanceof ReadError && read.reason.kind === 'gone'))
      continue
    throw read.reason
  }
  return undefined
}

export function idleTwinView(servingTwin: string): BalancerView {
  const message = `The target group is idle while ${servingTwin} serves: nothing in state attaches to it or sends it traffic.`
  const fix =
    'That is expected of one half of a blue/green pair. If it should serve, attach targets and forward traffic to it.'
  return {
    role: 'balancer',
    groups: [],
    endpoints: [],
    rows: [],
    checked: false,
    idle: message,
    problems: [{ code: 'idle-target-group', message, fix, unverified: true }],
  }
}
