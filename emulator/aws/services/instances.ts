// What EC2 says of the groups' instances, in the names that it uses on the wire.
import type { Machine } from '../fleet/machine.js'
import type { Region } from '../region.js'
import { notEmulated } from '../unemulated.js'
import { AwsError } from '../wire.js'
import type { Handlers } from './handler.js'

const RUNNING = { code: 16, name: 'running' }

const CONSOLE = {
  good: 'app.service: listening',
  'never-healthy': 'app.service: cannot reach its database, answering 503',
  'crash-loop': 'app.service: Main process exited, code=exited, status=1/FAILURE',
}

function find(region: Region, id: string) {
  const machine = region.machine(id)
  if (!machine) throw new AwsError('InvalidInstanceID.NotFound', `The instance ID '${id}' does not exist`)
  return machine
}

/** Instances are found by id only. An empty answer to a search would be a wrong one. */
function named(action: string, { InstanceId: ids }: { InstanceId?: string[] }) {
  if (!ids) throw notEmulated(`ec2:${action} without instance ids`)
  return ids
}

function statusOf(region: Region, machine: Machine) {
  const booted = region.hasBooted(machine)
  return {
    instanceId: machine.id,
    availabilityZone: machine.zone,
    instanceState: RUNNING,
    systemStatus: { status: booted ? 'ok' : 'initializing' },
    instanceStatus: {
      status: !booted ? 'initializing' : machine.defect === 'crash-loop' ? 'impaired' : 'ok',
    },
  }
}

export const instanceActions: Handlers = {
  DescribeInstanceStatus: (region, input) => ({
    instanceStatusSet: named('DescribeInstanceStatus', input).map((id) => statusOf(region, find(region, id))),
  }),
  DescribeInstances: (region, input) => ({
    reservationSet: named('DescribeInstances', input).map((id) => {
      const groupSet = find(region, id).release.securityGroups.map((groupId) => ({ groupId }))
      return { instancesSet: [{ instanceId: id, instanceState: RUNNING, groupSet }] }
    }),
  }),
  GetConsoleOutput(region, { InstanceId: id }: { InstanceId: string }) {
    const text = `[\u001b[0;32m  OK  \u001b[0m] Reached target network.\r\n${CONSOLE[find(region, id).defect ?? 'good']}\r\n`
    return { instanceId: id, timestamp: new Date(region.now), output: Buffer.from(text).toString('base64') }
  },
}
