import { vmEndpoint } from '../../../clouds/gcp/console.js'
import { nameOf, pathOf } from '../../../clouds/gcp/resource.js'
import type { ManagedInstance } from '../../../clouds/gcp/types.js'
import { worseSignal } from '../../../health/judge/balancer-health.js'
import type { Member, Signal } from '../../../health/view.js'
import type { Version } from './managed-group.js'

const ACTIONS: Record<string, string> = {
  CREATING: 'being created',
  CREATING_WITHOUT_RETRIES: 'being created',
  RECREATING: 'being recreated',
  VERIFYING: 'being verified',
  DELETING: 'being deleted',
  ABANDONING: 'leaving the group',
  RESTARTING: 'restarting',
  REFRESHING: 'being refreshed',
  RESUMING: 'resuming',
  STARTING: 'starting',
  STOPPING: 'stopping',
  SUSPENDING: 'being suspended',
}

const CHECKS: Record<string, Omit<Signal, 'state'>> = {
  HEALTHY: { health: 'healthy' },
  UNHEALTHY: { health: 'sick', reason: 'health check fails' },
  TIMEOUT: { health: 'sick', reason: 'health check times out' },
  DRAINING: { health: 'pending', reason: 'draining' },
  UNKNOWN: { health: 'pending', reason: 'no health reported yet' },
}

/**
 * Compares the template, and the version's name if both have one, since renaming a version restarts its VMs.
 */
export function runsVersion({ version }: ManagedInstance, { template, name }: Version): boolean {
  if (!version?.instanceTemplate) return false
  return pathOf(version.instanceTemplate) === template && (!version.name || !name || version.name === name)
}

/** `expected` is absent when versions are not checked. */
export function toMember(vm: ManagedInstance, expected: readonly Version[] | undefined): Member {
  const { currentAction, instanceStatus, targetStatus, version } = vm
  const action = currentAction ?? 'UNKNOWN'
  return {
    ...vmEndpoint(vm.instance ?? vm.name),
    version: nameOf(version?.instanceTemplate) || undefined,
    current: expected?.some((candidate) => runsVersion(vm, candidate)) ?? true,
    state: action === 'NONE' ? (instanceStatus ?? 'UNKNOWN') : action,
    running: instanceStatus === 'RUNNING',
    unsettled: unsettledReason(vm, action),
    leaving:
      ['DELETING', 'ABANDONING'].includes(action) || ['DELETED', 'ABANDONED'].includes(targetStatus ?? ''),
    restarting: action === 'RECREATING' || action === 'RESTARTING',
    // The template is part of the build id, because an update in place can keep the VM's id.
    buildId: `${vm.id ?? ''} ${pathOf(version?.instanceTemplate)}`,
    check: checkOf(vm),
  }
}

function unsettledReason(
  { instanceStatus, targetStatus }: ManagedInstance,
  action: string,
): string | undefined {
  if (action !== 'NONE') return ACTIONS[action] ?? `has the unknown action ${action}`
  if (instanceStatus !== 'RUNNING') return `is ${instanceStatus ?? 'not created'}`
  return targetStatus && targetStatus !== 'RUNNING' ? `has the target status ${targetStatus}` : undefined
}

function checkOf({ instanceHealth }: ManagedInstance): Signal | undefined {
  const signals = (instanceHealth ?? []).map(({ detailedHealthState }): Signal => {
    const state = detailedHealthState ?? 'UNKNOWN'
    return {
      state,
      ...(CHECKS[state] ?? { health: 'pending', reason: `has the unknown health state ${state}` }),
    }
  })
  return signals.length > 0 ? signals.reduce(worseSignal) : undefined
}
