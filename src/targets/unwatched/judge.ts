import type { ServiceView } from '../../health/view.js'

/**
 * The resource is always `unverified`, so the run cannot end `healthy`. `what` describes it, as in `an ECS
 * service`.
 */
export function judgeUnwatched(address: string, what: string): ServiceView {
  return {
    role: 'service',
    healthy: true,
    isConstant: true,
    reason: 'not gated',
    problems: [
      {
        code: 'not-gated',
        message: `${address} is ${what}, which rolls out by itself and which the gate does not watch`,
        fix: 'Check its rollout by other means.',
        unverified: true,
      },
    ],
  }
}
