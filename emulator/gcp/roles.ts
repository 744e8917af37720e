import { alreadyExists, mergePatch, type Json, type Route } from './api.js'
import type { Cloud } from './cloud.js'

const ROLE = /^\/iam\/v1\/(projects\/[^/]+\/roles\/[^/:]+)$/

/** A project's custom roles. A deleted role is gone at once here, while the real IAM keeps it for a time. */
export function roleRoutes({ store }: Cloud): Route[] {
  return [
    [
      'POST',
      /^\/iam\/v1\/(projects\/[^/]+\/roles)$/,
      ({ body }, roles) => {
        const name = `${roles}/${body.roleId}`
        if (store.find(name)) throw alreadyExists(name)
        return store.set(name, { ...(body.role as Json), name })
      },
    ],
    ['GET', ROLE, (_call, name) => store.get(name)],
    ['PATCH', ROLE, ({ body }, name) => mergePatch(store.get(name), body)],
    [
      'DELETE',
      ROLE,
      (_call, name) => {
        store.delete(name)
        return { name, deleted: true }
      },
    ],
  ]
}
