import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import { notFound, page, type Call, type Route } from '../api.js'
import type { Cloud } from '../cloud.js'
import type { Vm } from '../fleet/vm.js'
import { linkTo, managerOf, nameOf, pathOf, scopeOf } from '../links.js'
import { at, item, type Compute } from './paths.js'

type Endpoint = compute_v1.Schema$NetworkEndpoint

/** The members of any kind of group. An endpoint's `instance` is a path here. */
export function membersOf(cloud: Cloud, group: string): Endpoint[] {
  const fleet = cloud.fleets.get(managerOf(group))
  if (fleet) return fleet.vms.filter((vm) => vm.id).map((vm) => ({ instance: vm.path }))
  cloud.compute.get(group)
  return cloud.endpoints.get(group) ?? []
}

/** Instances, and their membership of unmanaged groups and network endpoint groups. */
export function memberRoutes({ cloud, operations }: Compute): Route[] {
  return [
    [
      'POST',
      item('instanceGroups', '/listInstances'),
      (call, group): compute_v1.Schema$InstanceGroupsListInstances => {
        const all = membersOf(cloud, group).map(({ instance }) => ({
          instance: linkTo(instance!),
          status: cloud.vms.get(instance!)?.status,
        }))
        return { kind: 'compute#instanceGroupsListInstances', ...page(all, call, cloud.pageSize) }
      },
    ],
    [
      'POST',
      item('networkEndpointGroups', '/listNetworkEndpoints'),
      (call, group): compute_v1.Schema$NetworkEndpointGroupsListNetworkEndpoints => {
        // This call gives an instance's bare name, while getHealth gives its link.
        const all = membersOf(cloud, group).map((endpoint) => ({
          networkEndpoint: { ...endpoint, instance: nameOf(endpoint.instance) || undefined },
        }))
        return {
          kind: 'compute#networkEndpointGroupsListNetworkEndpoints',
          ...page(all, call, cloud.pageSize),
        }
      },
    ],
    [
      'POST',
      item(
        '(?:instanceGroups|networkEndpointGroups)',
        '/((?:add|remove)Instances|(?:at|de)tachNetworkEndpoints)',
      ),
      (call, group, verb) => {
        const named = endpointsIn(call, group)
        const others = membersOf(cloud, group).filter(
          (present) =>
            !named.some(({ instance, port }) => instance === present.instance && port === present.port),
        )
        cloud.change(() =>
          cloud.endpoints.set(group, /^(add|attach)/.test(verb) ? [...others, ...named] : others),
        )
        return operations.record(call, verb, group)
      },
    ],
    [
      'GET',
      at('(projects/[^/]+/zones/[^/]+)/instances'),
      (call, zone): compute_v1.Schema$InstanceList => {
        const all = [...cloud.vms.values()]
          .filter(({ id, path }) => id && scopeOf(path) === zone)
          .map(({ id, name, status, startedAt }) => ({
            id,
            name,
            status,
            lastStartTimestamp: new Date(startedAt).toISOString(),
          }))
        return { kind: 'compute#instanceList', ...page(all, call, cloud.pageSize) }
      },
    ],
    [
      'GET',
      item('instances', '/serialPort'),
      (call, path): compute_v1.Schema$SerialPortOutput => {
        const vm = cloud.vms.get(path)
        if (!vm?.id) throw notFound(path)
        const all = consoleOf(vm)
        const contents = all.slice(Number(call.query.get('start')))
        return {
          kind: 'compute#serialPortOutput',
          contents,
          start: String(all.length - contents.length),
          next: String(all.length),
          selfLink: linkTo(`${path}/serialPortOutput`),
        }
      },
    ],
  ]
}

function endpointsIn({ body }: Call, group: string) {
  // The provider's updates spell the address as the API's protocol buffers do, which Compute accepts too.
  const sent = (body.instances ?? body.networkEndpoints) as (Endpoint & { ip_address?: string })[]
  return sent.map(({ ip_address: ipAddress, ...endpoint }) => ({
    ipAddress,
    ...endpoint,
    instance: endpoint.instance && `${scopeOf(group)}/instances/${nameOf(pathOf(endpoint.instance))}`,
  }))
}

function consoleOf(vm: Vm) {
  const outcome = {
    'never-healthy': 'app.service: started, but its health endpoint answers 503',
    'crash-loop': 'app.service: Main process exited, code=exited, status=1/FAILURE',
    none: 'app.service: started',
  }[vm.booted.defect ?? 'none']
  const boot = ['\u001b[2J\u001b[01;01HBooting from the persistent disk', `${vm.name} systemd[1]: ${outcome}`]
  return [...boot, ...vm.console, ''].join('\r\n')
}
