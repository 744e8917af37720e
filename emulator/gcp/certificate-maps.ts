import { alreadyExists, invalid, mergePatch, type Route } from './api.js'
import type { Cloud } from './cloud.js'

const COLLECTION = 'projects/[^/]+/locations/global/certificateMaps(?:/[^/]+/certificateMapEntries)?'

/** Certificate Manager's maps and their entries. The certificates that they name are not checked. */
export function certificateMapRoutes(cloud: Cloud): Route[] {
  const { store } = cloud
  const item = new RegExp(`^/certificatemanager/v1/(${COLLECTION}/[^/]+)$`)
  const done = (response: object) => ({ name: `operations/${cloud.nextSerial()}`, done: true, response })
  return [
    [
      'POST',
      new RegExp(`^/certificatemanager/v1/(${COLLECTION})$`),
      ({ body, query }, parent) => {
        const name = `${parent}/${query.get('certificateMapId') ?? query.get('certificateMapEntryId')}`
        if (store.find(name)) throw alreadyExists(name)
        return done(store.set(name, { ...body, name }))
      },
    ],
    ['GET', item, (_call, name) => store.get(name)],
    ['PATCH', item, ({ body }, name) => done(mergePatch(store.get(name), body))],
    [
      'DELETE',
      item,
      (_call, name) => {
        if (store.children(`${name}/certificateMapEntries`).length > 0)
          throw invalid(`${name} still has entries`)
        store.delete(name)
        return done({})
      },
    ],
  ]
}
