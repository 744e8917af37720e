import type { Cloud } from '../cloud.js'
import type { Operations } from './operations.js'
import type { Resources } from './resources.js'

/** The state that Compute's routes read and change. */
export interface Compute {
  cloud: Cloud
  resources: Resources
  operations: Operations
}

export const SCOPE = 'projects/[^/]+/(?:global|regions/[^/]+|zones/[^/]+)'

export const at = (pattern: string) => new RegExp(`^/compute/(?:v1|beta)/${pattern}$`)

/** Captures the path of one resource of a collection. */
export const item = (collection: string, rest = '') => at(`(${SCOPE}/${collection}/[^/]+)${rest}`)
