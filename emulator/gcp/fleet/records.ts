// How Compute describes a group and its instances.
import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import { linkTo } from '../links.js'
import type { Fleet } from './fleet.js'
import { calculate, versionSizes } from './sizes.js'
import type { Vm } from './vm.js'

const ACTIONS = [
  ...['none', 'creating', 'creatingWithoutRetries', 'verifying', 'recreating', 'deleting', 'abandoning'],
  ...['restarting', 'refreshing', 'suspending', 'resuming', 'stopping', 'starting'],
]

const PACIFIC_OFFSET_MS = 8 * 3_600_000

export function managerRecord(fleet: Fleet): compute_v1.Schema$InstanceGroupManager {
  const { manager } = fleet
  const { maxSurge, maxUnavailable } = manager.updatePolicy ?? {}
  const size = manager.targetSize ?? 0
  const sizes = versionSizes(manager)
  const currentActions = Object.fromEntries(ACTIONS.map((action) => [action, 0]))
  for (const vm of fleet.vms) currentActions[fleet.actionOf(vm).toLowerCase()]!++
  return {
    ...manager,
    instanceTemplate: manager.versions?.[0]?.instanceTemplate,
    versions: manager.versions?.map((version, index) => ({
      ...version,
      targetSize: { ...version.targetSize, calculated: sizes[index] },
    })),
    updatePolicy: {
      ...manager.updatePolicy,
      maxSurge: { ...maxSurge, calculated: calculate(maxSurge, size) },
      maxUnavailable: { ...maxUnavailable, calculated: calculate(maxUnavailable, size) },
    },
    currentActions,
    status: {
      isStable: fleet.stable,
      allInstancesConfig: { effective: true },
      versionTarget: { isReached: fleet.reached },
      stateful: {
        hasStatefulConfig: Object.keys(manager.statefulPolicy?.preservedState ?? {}).length > 0,
        perInstanceConfigs: { allEffective: true },
      },
      autoscaler: fleet.autoscaler?.selfLink,
    },
  }
}

export function instanceRecords(fleet: Fleet, vms: Vm[]): compute_v1.Schema$ManagedInstance[] {
  const healthCheck = fleet.manager.autoHealingPolicies?.[0]?.healthCheck
  const healthOf = (vm: Vm) => fleet.probeOf(vm)?.stateAt(fleet.cloud.now) ?? 'UNKNOWN'
  return vms.map((vm) => ({
    name: vm.name,
    instance: linkTo(vm.path),
    id: vm.id,
    instanceStatus: vm.status,
    currentAction: fleet.actionOf(vm),
    targetStatus: vm.leaving ? 'DELETED' : (vm.standby ?? 'RUNNING'),
    version: versionRecord(vm),
    instanceHealth: healthCheck && vm.id ? [{ healthCheck, detailedHealthState: healthOf(vm) }] : undefined,
    lastAttempt: vm.error && { errors: { errors: [vm.error] } },
  }))
}

export function errorRecord(vm: Vm): compute_v1.Schema$InstanceManagedByIgmError {
  return {
    error: vm.error,
    timestamp: new Date(vm.since - PACIFIC_OFFSET_MS).toISOString().replace('Z', '-08:00'),
    instanceActionDetails: { action: vm.action, instance: linkTo(vm.path), version: versionRecord(vm) },
  }
}

function versionRecord({ version }: Vm): compute_v1.Schema$ManagedInstanceVersion {
  return { name: version.name, instanceTemplate: version.template }
}
