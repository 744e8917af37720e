import { ApiError, page, unlessEmpty, type Json, type Route } from '../api.js'
import { collectionOf, projectOf, scopeOf } from '../links.js'
import { at, item, SCOPE, type Compute } from './paths.js'

/** The routes that all Compute collections share. */
export function storeRoutes({ cloud, resources, operations }: Compute): Route[] {
  const any = item('\\w+')
  return [
    ['GET POST', item('operations', '(?:/wait)?'), (_call, path) => cloud.store.get(path)],
    [
      'GET',
      at('projects/([^/]+)/aggregated/(\\w+)'),
      (call, project, collection) => {
        const unreachables = unlessEmpty([...cloud.unreachable])
        if (unreachables && call.query.get('returnPartialSuccess') !== 'true')
          throw new ApiError(503, 'backendError', `Could not reach ${unreachables.join(', ')}.`)
        const scopeName = (path: string) => scopeOf(path).replace(`projects/${project}/`, '')
        const all = cloud.compute
          .entries(collection)
          .filter(([path]) => projectOf(path) === project && !cloud.unreachable.has(scopeName(path)))
        const { items = [], nextPageToken } = page(all, call, cloud.pageSize)
        const scopes: Record<string, Record<string, Json[]>> = {}
        for (const [path] of items) {
          const scope = (scopes[scopeName(path)] ??= { [collection]: [] })
          scope[collection]!.push(resources.get(path))
        }
        return { items: scopes, nextPageToken, unreachables }
      },
    ],
    [
      'GET',
      at(`(${SCOPE}/\\w+)`),
      (call, parent) => {
        const { items, nextPageToken } = page(cloud.compute.children(parent), call, cloud.pageSize)
        return { id: parent, items: items?.map(([path]) => resources.get(path)), nextPageToken }
      },
    ],
    [
      'POST',
      at(`(${SCOPE}/\\w+)`),
      (call, parent) => operations.record(call, 'insert', resources.insert(parent, call.body)),
    ],
    ['GET', any, (_call, path) => resources.get(resources.resolve(path))],
    ['PATCH', any, (call, path) => operations.record(call, 'patch', resources.patch(path, call.body))],
    ['PUT', any, (call, path) => operations.record(call, 'update', resources.replace(path, call.body))],
    [
      'DELETE',
      any,
      (call, path) => operations.record(call, 'delete', resources.delete(resources.resolve(path))),
    ],
    [
      // An update names an autoscaler in the query, and any other resource in the path.
      'PATCH PUT',
      at(`(${SCOPE}/autoscalers)`),
      (call, parent) => {
        const path = `${parent}/${call.query.get('autoscaler') ?? call.body.name}`
        return operations.record(
          call,
          'update',
          resources[call.method === 'PUT' ? 'replace' : 'patch'](path, call.body),
        )
      },
    ],
    [
      // A few methods of global proxies have no `global` in their path.
      'POST',
      at('(projects/[^/]+)/(?:(global|regions/[^/]+|zones/[^/]+)/)?(\\w+/[^/]+)/(set\\w+|expandIpCidrRange)'),
      (call, project, scope, resource, verb) => {
        const path = `${project}/${scope || 'global'}/${resource}`
        const renamed = verb === 'setBackendService' && collectionOf(path).endsWith('Proxies')
        const fields = renamed ? { service: call.body.backendService } : call.body
        const cleared = verb === 'setLabels' ? { labels: undefined } : {}
        const body = { ...cloud.compute.get(path), ...cleared, ...fields }
        return operations.record(call, verb, resources.replace(path, body))
      },
    ],
  ]
}
