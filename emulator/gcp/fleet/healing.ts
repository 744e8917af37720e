import type { Fleet } from './fleet.js'
import type { Vm } from './vm.js'

/** Verifies and repairs one instance. Returns when to look at it again. */
export function heal(fleet: Fleet, vm: Vm) {
  const { now, timing } = fleet.cloud
  const probe = fleet.probeOf(vm)
  if (vm.phase !== 'running') return Infinity
  if (!probe) {
    vm.verified = true
    return Infinity
  }
  if (probe.stateAt(now) === 'HEALTHY') {
    vm.verified = true
    vm.repairs = 0
    return probe.flipsAt
  }

  const { autoHealingPolicies, instanceLifecyclePolicy: policy } = fleet.manager
  const delayEndsAt = vm.verified ? 0 : vm.since + (autoHealingPolicies?.[0]?.initialDelaySec ?? 0) * 1000
  const failsAt = Math.max(delayEndsAt, probe.failsAt)
  if (now < failsAt) return Math.min(failsAt, probe.flipsAt)

  vm.verified = true
  if ([policy?.defaultActionOnFailure, policy?.onFailedHealthCheck].includes('DO_NOTHING')) return Infinity
  const repairAt = vm.since + timing.retryMs * (2 ** Math.min(vm.repairs, 8) - 1)
  if (now < repairAt) return repairAt
  vm.repairs++
  vm.recreate()
  return Infinity
}
