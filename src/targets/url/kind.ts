import { checkUrl } from '../health-urls.js'
import type { Kind } from '../kind.js'

export const url: Kind = {
  id: 'url',
  title: 'URL',
  role: 'service',
  input: { isSet: ({ urls }) => urls.length > 0, check: ({ urls }) => urls.forEach(checkUrl) },
  load: () => import('./discover.js'),
}
