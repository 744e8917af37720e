import type { Group } from './group.js'
import type { Machine } from './machine.js'
import { targetHealth } from './probes.js'

const ABANDONED =
  "Instance failed to complete user's Lifecycle Action: Lifecycle Action was abandoned: Heartbeat Timeout"

/** Advances one instance's lifecycle to the region's present time. */
export function advanceLifecycle(group: Group, machine: Machine) {
  const { region } = group
  const age = region.now - machine.since
  const hook = group.hooks.find(({ LifecycleTransition }) => LifecycleTransition?.endsWith('_LAUNCHING'))

  if (machine.state === 'Pending' && age >= region.timing.bootMs / 4) {
    if (hook) machine.enter('Pending:Wait', region.now)
    else putInService(group, machine)
  } else if (machine.state === 'Pending:Wait') {
    // A good release completes the hook from its user data, and a bad one never gets that far.
    if (!machine.defect && region.hasBooted(machine)) return putInService(group, machine)
    if (!machine.defect || age < region.seconds(hook?.HeartbeatTimeout ?? 3600)) return
    if (hook?.DefaultResult === 'CONTINUE') return putInService(group, machine)
    group.finish(machine.activity, 'Cancelled', ABANDONED)
    group.terminate(machine, 'a launch failure')
  } else if (machine.state === 'InService') {
    checkHealth(group, machine)
  } else if (machine.state === 'Terminating' && age >= region.timing.drainMs) {
    machine.enter('Terminated', region.now)
    group.finish(machine.activity, 'Successful')
  }
}

function putInService(group: Group, machine: Machine) {
  machine.enter('InService', group.region.now)
  group.finish(machine.activity, 'Successful')
}

/**
 * The states that its target groups report for an instance. Empty unless the group has the ELB health check
 * type, because it ignores them otherwise.
 */
export function elbHealthStates(group: Group, machine: Machine) {
  const { region, config } = group
  const states = region.catalog.targetGroups
    .filter(({ TargetGroupArn }) => config.TargetGroupARNs?.includes(TargetGroupArn!))
    .map((targetGroup) => targetHealth(region, machine, targetGroup).State)
  return config.HealthCheckType?.includes('ELB') ? states : []
}

function checkHealth(group: Group, machine: Machine) {
  const { region, config } = group
  const rejected = elbHealthStates(group, machine).includes('unhealthy')
  if (machine.health === 'Unhealthy') {
    if (!group.isSuspended('ReplaceUnhealthy')) group.terminate(machine, machine.unhealthyReason)
    return
  }
  const inGrace = region.now - machine.since < region.seconds(config.HealthCheckGracePeriod ?? 0)
  const crashed = machine.defect === 'crash-loop' && region.hasBooted(machine)
  if (inGrace || group.isSuspended('HealthCheck') || !(rejected || crashed)) return
  machine.health = 'Unhealthy'
  machine.unhealthyReason = rejected
    ? 'an ELB system health check failure'
    : 'an EC2 instance status checks failure'
}
