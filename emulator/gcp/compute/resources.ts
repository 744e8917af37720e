import { alreadyExists, ApiError, mergePatch, type Json } from '../api.js'
import type { Cloud } from '../cloud.js'
import {
  collectionOf,
  groupOf,
  linkTo,
  mapReferences,
  nameOf,
  parentOf,
  referencesIn,
  scopeOf,
} from '../links.js'
import { KINDS } from './kinds.js'

/** Reads and writes Compute resources of any collection, as the API does. Routes and tests share it. */
export class Resources {
  constructor(private cloud: Cloud) {}

  /** A resource can be named by its id too. */
  resolve(path: string) {
    if (!/\/\d+$/.test(path)) return path
    const siblings = this.cloud.compute.children(parentOf(path))
    return siblings.find(([, { id }]) => id === nameOf(path))?.[0] ?? path
  }

  get<T = Json>(path: string) {
    const { cloud } = this
    cloud.catchUp()
    const stored = cloud.compute.get(path)
    return (KINDS[collectionOf(path)]?.show?.(cloud, path) ?? stored) as T
  }

  /** `parent` is a collection, such as `projects/P/global/networks`. Returns the new resource's path. */
  insert(parent: string, body: Json) {
    const path = `${parent}/${body.name}`
    const scope = scopeOf(path)
    return this.cloud.change(() => {
      if (this.cloud.compute.find(path)) throw alreadyExists(path)
      const location = { regions: 'region', zones: 'zone' }[collectionOf(scope)]
      return this.write(path, body, {
        kind: `compute#${collectionOf(path)
          .replace(/ies$/, 'y')
          .replace(/(?<=ss)es$|s$/, '')}`,
        id: this.cloud.nextId(),
        creationTimestamp: this.cloud.timestamp(),
        ...(location && { [location]: linkTo(scope) }),
      })
    })
  }

  patch(path: string, patch: Json) {
    return this.cloud.change(() =>
      this.replace(path, mergePatch(structuredClone(this.cloud.compute.get(path)), patch)),
    )
  }

  replace(path: string, body: Json) {
    const { kind, id, creationTimestamp, region, zone } = this.cloud.compute.get(path)
    return this.cloud.change(() => this.write(path, body, { kind, id, creationTimestamp, region, zone }))
  }

  delete(path: string) {
    const { cloud } = this
    const user = cloud.compute
      .entries()
      .find(
        ([other, body]) =>
          other !== path && referencesIn(body).some((to) => [path, groupOf(path)].includes(to)),
      )
    if (user && collectionOf(path) !== 'instances') {
      const message = `The resource '${path}' is already being used by '${user[0]}'`
      throw new ApiError(400, 'resourceInUseByAnotherResource', message)
    }
    cloud.change(() => {
      cloud.compute.delete(path)
      KINDS[collectionOf(path)]?.removed?.(cloud, path)
    })
    return path
  }

  private write(path: string, body: Json, identity: Json) {
    const { cloud } = this
    const kind = KINDS[collectionOf(path)]
    const fingerprint = btoa(String(cloud.nextSerial()).padStart(8, '0'))
    const resource = mergePatch(
      { ...kind?.defaults?.(cloud, path) },
      {
        ...mapReferences(body, (reference) => linkTo(this.resolve(reference))),
        ...identity,
        name: nameOf(path),
        selfLink: linkTo(path),
        fingerprint,
        labelFingerprint: /addresses|forwardingRules/.test(collectionOf(path)) ? fingerprint : undefined,
      },
    )
    kind?.accept?.(resource, cloud, path)
    cloud.compute.set(path, resource)
    kind?.written?.(cloud, path)
    return path
  }
}
