import { notFound, type Json } from './api.js'
import { collectionOf, parentOf } from './links.js'

/** Resources by path. The last two segments of a path are its collection and its name. */
export class Store {
  private collections = new Map<string, Map<string, object>>()

  find<T = Json>(path: string) {
    return this.collections.get(collectionOf(path))?.get(path) as T | undefined
  }

  get<T = Json>(path: string) {
    const resource = this.find<T>(path)
    if (!resource) throw notFound(path)
    return resource
  }

  set<T extends object>(path: string, resource: T) {
    const collection = this.collections.get(collectionOf(path)) ?? new Map()
    this.collections.set(collectionOf(path), collection.set(path, resource))
    return resource
  }

  delete(path: string) {
    if (!this.collections.get(collectionOf(path))?.delete(path)) throw notFound(path)
  }

  /** Paths and resources of one collection in every project and scope, or else of all collections. */
  entries<T = Json>(collection?: string) {
    const names = collection ? [collection] : [...this.collections.keys()]
    return names.flatMap((name) => [...(this.collections.get(name) ?? [])]) as [string, T][]
  }

  /** The entries right under a path such as `projects/P/global/networks`. */
  children<T = Json>(parent: string) {
    return this.entries<T>(collectionOf(`${parent}/`)).filter(([path]) => parentOf(path) === parent)
  }
}
