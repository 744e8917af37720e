import { alreadyExists, ApiError, mergePatch, Reply, type Route } from '../api.js'
import type { Cloud } from '../cloud.js'
import { getPolicy, setPolicy } from '../iam.js'
import { nameOf, PROJECT_NUMBER } from '../links.js'
import type { Objects } from './objects.js'

const bucket = (rest = '') => new RegExp(`^/storage/v1/(b/[^/]+)${rest}$`)

export function bucketRoutes(cloud: Cloud, objects: Objects): Route[] {
  const { store } = cloud
  return [
    [
      'POST',
      /^\/storage\/v1\/b$/,
      ({ body }) => {
        const path = `b/${body.name}`
        if (store.find(path)) throw alreadyExists(path)
        return store.set(path, {
          storageClass: 'STANDARD',
          ...body,
          kind: 'storage#bucket',
          id: body.name,
          location: String(body.location ?? 'US').toUpperCase(),
          projectNumber: PROJECT_NUMBER,
          timeCreated: cloud.timestamp(),
          selfLink: `https://www.googleapis.com/storage/v1/${path}`,
        })
      },
    ],
    ['GET', bucket(), (_call, path) => store.get(path)],
    ['PATCH', bucket(), ({ body }, path) => mergePatch(store.get(path), body)],
    [
      'DELETE',
      bucket(),
      (_call, path) => {
        if (objects.list(nameOf(path)).length > 0) {
          throw new ApiError(409, 'conflict', 'The bucket you tried to delete is not empty.')
        }
        store.delete(path)
        return new Reply(204)
      },
    ],
    ['GET', bucket('/iam'), (_call, path) => getPolicy(cloud, path)],
    ['PUT', bucket('/iam'), ({ body }, path) => setPolicy(cloud, path, body)],
    ['GET', bucket('/anywhereCaches/?'), () => ({})],
  ]
}
