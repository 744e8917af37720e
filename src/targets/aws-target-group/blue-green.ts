// In a blue/green pair of target groups, one serves and the other waits for the next release.
import type { TargetHealthDescription } from '@aws-sdk/client-elastic-load-balancing-v2'
import type { BalancerView } from '../../health/view.js'

const stateOf = (row: TargetHealthDescription): string => row.TargetHealth?.State ?? ''

/**
 * Whether the targets' health confirms that a target group which state does not use is idle. It is not idle
 * if all its targets are healthy. Nor is it if its targets are probed although state gives it no weight of 0,
 * because a listener outside state may then send it traffic.
 */
export function looksIdle(health: readonly TargetHealthDescription[], hasWeightZero: boolean): boolean {
  const staying = health.filter((row) => !stateOf(row).endsWith('draining'))
  if (staying.every((row) => stateOf(row) === 'unused')) return true
  return hasWeightZero && staying.some((row) => stateOf(row) !== 'healthy')
}

export function idleView(servingTargetGroup: string): BalancerView {
  const message = `The target group is idle while ${servingTargetGroup} serves: nothing in state attaches to it or sends it traffic.`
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
