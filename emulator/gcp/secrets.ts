import type { Route } from './api.js'
import type { Cloud } from './cloud.js'
import { PROJECT_NUMBER } from './links.js'

const secret = (rest = '') => new RegExp(`^/secretmanager/v1/projects/[^/]+/(secrets/[^/:]+)${rest}$`)

// Secret Manager takes a project's id or number, and answers with the number.
const nameOf = (path: string) => `projects/${PROJECT_NUMBER}/${path}`

export function secretRoutes({ store }: Cloud): Route[] {
  const versionsOf = (path: string) => store.children(`${path}/versions`)
  return [
    [
      'POST',
      /^\/secretmanager\/v1\/projects\/[^/]+\/secrets$/,
      ({ body, query }) => {
        const path = `secrets/${query.get('secretId')}`
        return store.set(path, { ...body, name: nameOf(path) })
      },
    ],
    ['GET', secret(), (_call, path) => store.get(path)],
    [
      'DELETE',
      secret(),
      (_call, path) => {
        for (const [version] of versionsOf(path)) store.delete(version)
        store.delete(path)
        return {}
      },
    ],
    [
      'POST',
      secret(':addVersion'),
      ({ body }, path) => {
        const version = `${path}/versions/${versionsOf(path).length + 1}`
        const { name, state } = store.set(version, { ...body, name: nameOf(version), state: 'ENABLED' })
        return { name, state }
      },
    ],
    [
      'GET POST',
      secret('(/versions/\\d+)(:access|:enable)?'),
      (_call, path, version, verb) => {
        const { name, state, payload } = store.get(path + version)
        return verb === ':access' ? { name, payload } : { name, state }
      },
    ],
  ]
}
