import type { Kind } from '../kind.js'
import { RESOURCE_TYPES } from './types.js'

export const unwatched: Kind = {
  id: 'unwatched',
  title: 'not gated',
  role: 'service',
  resourceTypes: RESOURCE_TYPES,
  load: () => import('./discover.js'),
}
