import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import { page, unlessEmpty, type Route } from '../api.js'
import { instanceRecords } from '../fleet/records.js'
import { linkTo, managerOf } from '../links.js'
import { item, type Compute } from './paths.js'

/** Managed instance groups, and the instance group that each of them has. */
export function groupRoutes({ cloud, resources, operations }: Compute): Route[] {
  const manager = (verb: string) => item('instanceGroupManagers', `/${verb}`)
  return [
    [
      'POST',
      manager('listManagedInstances'),
      (call, path): compute_v1.Schema$InstanceGroupManagersListManagedInstancesResponse => {
        const fleet = cloud.fleet(path)
        if (fleet.manager.listManagedInstancesResults !== 'PAGINATED') {
          return { managedInstances: unlessEmpty(instanceRecords(fleet, fleet.vms)) }
        }
        const { items, nextPageToken } = page(fleet.vms, call, cloud.pageSize)
        return { managedInstances: items && instanceRecords(fleet, items), nextPageToken }
      },
    ],
    [
      'GET',
      manager('listErrors'),
      (call, path) => page(cloud.fleet(path).errors.slice(-500), call, cloud.pageSize),
    ],
    ['POST', manager('listPerInstanceConfigs'), () => ({})],
    [
      'POST',
      manager('resize'),
      (call, path) =>
        operations.record(
          call,
          'resize',
          resources.patch(path, { targetSize: Number(call.query.get('size')) }),
        ),
    ],
    [
      'GET',
      item('instanceGroups'),
      (_call, path): compute_v1.Schema$InstanceGroup => {
        const fleet = cloud.fleets.get(managerOf(path))
        if (!fleet) return resources.get(path)
        const { id, name, zone, region, namedPorts } = fleet.manager
        const size = fleet.vms.length
        return {
          kind: 'compute#instanceGroup',
          id,
          name,
          zone,
          region,
          namedPorts,
          size,
          selfLink: linkTo(path),
        }
      },
    ],
    [
      'POST',
      item('instanceGroups', '/setNamedPorts'),
      (call, path) => {
        const owner = cloud.fleets.has(managerOf(path)) ? managerOf(path) : path
        resources.patch(owner, { namedPorts: call.body.namedPorts ?? null })
        return operations.record(call, 'setNamedPorts', path)
      },
    ],
  ]
}
