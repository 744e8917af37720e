// A path is `projects/P/SCOPE/COLLECTION/NAME`, and a link is the URL that Compute gives for it.
import { isJson } from './api.js'

export const PROJECT = 'demo'
export const PROJECT_NUMBER = '123456789012'
export const REGION = 'us-central1'
export const ZONE = 'us-central1-a'

const REFERENCE =
  /^(?:https?:\/\/[^/]+\/compute\/\w+\/)?(projects\/[^/]+\/(?:global|regions|zones)\/[^?\s]+)(?:\?.*)?$/

/** Fields that Compute echoes, even when they look like links. */
const VERBATIM = new Set(['metadata', 'description', 'sourceImage', 'selfLink'])

export const linkTo = (path: string) => `https://www.googleapis.com/compute/v1/${path}`
export const pathOf = (link?: string | null) => REFERENCE.exec(link ?? '')?.[1] ?? link ?? ''
export const nameOf = (link?: string | null) => link?.split('/').at(-1) ?? ''
export const collectionOf = (path: string) => path.split('/').at(-2) ?? ''
export const parentOf = (path: string) => path.slice(0, path.lastIndexOf('/'))
export const projectOf = (path: string) => path.split('/')[1] ?? ''

/** `projects/P/global`, `projects/P/regions/R` or `projects/P/zones/Z`. */
export const scopeOf = (path: string) => parentOf(parentOf(path))

export const isZone = (location: string) => /-[a-z]$/.test(location)
export const regionOf = (location: string) => location.replace(/-[a-z]$/, '')
export const zonesOf = (region: string) => ['a', 'b', 'c'].map((letter) => `${region}-${letter}`)

export const groupOf = (manager: string) => manager.replace('/instanceGroupManagers/', '/instanceGroups/')
export const managerOf = (group: string) => group.replace('/instanceGroups/', '/instanceGroupManagers/')

/** A copy in which every reference to a Compute resource is replaced. */
export function mapReferences<T>(value: T, replace: (path: string) => string): T {
  if (typeof value === 'string') return (REFERENCE.test(value) ? replace(pathOf(value)) : value) as T
  if (Array.isArray(value)) return value.map((item) => mapReferences(item, replace)) as T
  if (!isJson(value)) return value
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    VERBATIM.has(key) ? item : mapReferences(item, replace),
  ])
  return Object.fromEntries(entries)
}

export function referencesIn(resource: object) {
  const paths: string[] = []
  mapReferences(resource, (path) => String(paths.push(path)))
  return paths
}
